import { index, lookUp, oneOf } from '../values/access.ts';
import { convert } from '../values/convert.ts';
import { allProvablyDistinct } from '../values/distinctness.ts';
import { type Entry, keyedEntriesOf, mappingOf, orderOf, slotOf } from '../values/entries.ts';
import { attempt, Invalid } from '../values/invalid.ts';
import { innerOf, term, unknownFrom } from '../values/pending.ts';
import { compareText } from '../values/strings.ts';
import { ANY, listOf, mapOf, STRING, sameType, type Type, UNSEEN } from '../values/types.ts';
import {
  holdsUnknown,
  isConcrete,
  isMapping,
  isSequence,
  list,
  type Mapping,
  mapping,
  number,
  type Opaque,
  type Text,
  text,
  tuple,
  typeOf,
  type Value,
} from '../values/value.ts';
import { anything, type Family, string, textOf } from './builtin.ts';
import { demand, elementTypeOf, kindOf, rearranged } from './shapes.ts';

const STRINGS = listOf(STRING);
const isKey = (value: Value): value is Text | Opaque => value.kind === 'string' || value.kind === 'opaque';

/** Undefined where opaque keys may be equal, so that it is open which entry replaces which. */
function assemble(entries: readonly Entry<Text | Opaque>[], type: Type): Mapping | undefined {
  const result = type.kind === 'map' ? mappingOf(entries, 'map', type.element) : mappingOf(entries);
  return !result.opaqueKeys || allProvablyDistinct(keyedEntriesOf(result).map(({ key }) => key)) ? result : undefined;
}

/** The map type that all of the arguments have, if they do. */
function sharedMapType(args: readonly Value[]): Type | undefined {
  if (!args.every((arg) => kindOf(arg) === 'map')) return undefined;
  const [first, ...others] = args.map(typeOf);
  return first && others.every((type) => sameType(type, first)) ? first : undefined;
}

function mergeType(args: readonly Value[]): Type {
  const attributes = new Map<string, Type>();
  for (const arg of args) {
    demand(arg, 'map', 'object');
    const type = typeOf(arg);
    if (type.kind === 'any') return type;
    if (arg.kind === 'null') continue;
    if (isMapping(arg) && !arg.opaqueKeys) for (const [name, part] of arg.entries) attributes.set(name, typeOf(part));
    else if (type.kind !== 'object' || isMapping(arg)) return sharedMapType(args) ?? ANY;
    else for (const [name, part] of type.attributes) attributes.set(name, part);
  }
  return sharedMapType(args) ?? { kind: 'object', attributes };
}

function mergeKnown(maps: readonly Mapping[], type: Type): Mapping {
  const entries = new Map<string, Value>();
  const add = (value: Value, key: string): void => void entries.set(key, value);
  for (const map of maps) map.entries.forEach(add);
  return type.kind === 'map' ? mapping('map', type.element, entries) : mapping('object', ANY, entries);
}

/** A merge whose keys are opaque. The last argument that is sure to have a key hides those before it. */
function mergeOpaque(args: readonly Value[]): Value {
  const merged = rearranged('merge', args, sharedMapType(args) ?? UNSEEN);
  const member = (given: Value): Value => {
    const key = convert(given, STRING);
    const candidates: Value[] = [];
    for (const arg of args.toReversed()) {
      const found = attempt(() => index(arg, key));
      const isSure = found && isMapping(arg) && isKey(key) && arg.entries.has(slotOf(key));
      if (isSure && candidates.length === 0) return found;
      if (found) candidates.push(found);
      if (isSure) break;
    }
    return oneOf('index', [merged, key], candidates);
  };
  return { ...merged, member };
}

function lookupType([source, key, fallback]: readonly Value[]): Type {
  if (source) demand(source, 'map', 'object');
  const type = source ? typeOf(source) : ANY;
  if (type.kind !== 'object') return type.kind === 'map' ? type.element : type;
  if (key?.kind !== 'string') return ANY;
  const found = type.attributes.get(key.value) ?? (fallback && typeOf(fallback));
  if (!found) throw new Invalid(`the object has no attribute "${key.value}"`);
  return found;
}

function lookup(source: Value, key: Value, given: Value | undefined): Value {
  demand(source, 'map', 'object');
  const fallback = given && kindOf(source) === 'map' ? convert(given, elementTypeOf(source)) : given;
  if (!fallback || !isKey(key)) return index(source, key);
  if (source.kind === 'opaque' && source.record) return index(source, key);
  if (source.kind === 'opaque' && source.type.kind === 'object' && key.kind === 'string') {
    return source.type.attributes.has(key.value) ? index(source, key) : fallback;
  }
  const found = isMapping(source) ? lookUp(source, key) : attempt(() => index(source, key));
  if (!found) return fallback;
  return surelyHas(source, key) ? found : oneOf('lookup', [source, key, fallback], [found, fallback]);
}

function surelyHas(source: Value, key: Text | Opaque): boolean {
  if (isMapping(source)) return source.entries.has(slotOf(key));
  return source.kind === 'opaque' && source.operation === 'merge' && source.operands.some((arg) => surelyHas(arg, key));
}

function attributesOf(value: Value): [string, Type][] | undefined {
  const type = isMapping(value) ? undefined : typeOf(value);
  return type?.kind === 'object' ? [...type.attributes].sort(([a], [b]) => compareText(a, b)) : undefined;
}

function valuesType([source]: readonly Value[]): Type {
  if (!source) return ANY;
  demand(source, 'map', 'object');
  const elements = attributesOf(source)?.map(([, type]) => type);
  if (elements) return { kind: 'tuple', elements };
  return kindOf(source) === 'map' ? listOf(elementTypeOf(source)) : ANY;
}

function zipmapType([keys, values]: readonly Value[]): Type {
  if (values) demand(values, 'list', 'tuple');
  const type = values ? typeOf(values) : ANY;
  if (type.kind === 'list') return mapOf(type.element);
  if (type.kind !== 'tuple' || !keys || !isSequence(keys) || !isConcrete(keys)) return ANY;
  if (keys.items.length !== type.elements.length) throw new Invalid('there must be as many keys as values');
  return {
    kind: 'object',
    attributes: new Map(keys.items.map((key, nth) => [textOf(key), type.elements[nth] ?? ANY])),
  };
}

function zipmap(keys: Value, values: Value): Value {
  demand(values, 'list', 'tuple');
  const type = kindOf(values) === 'list' ? mapOf(elementTypeOf(values)) : ANY;
  if (holdsUnknown(keys)) return unknownFrom([keys], type, { notNull: type.kind !== 'any' });
  const opaque = rearranged('zipmap', [keys, values], type, innerOf([values]));
  if (!isSequence(keys)) return opaque;
  if (isSequence(values) && values.items.length !== keys.items.length) {
    throw new Invalid('there must be as many keys as values');
  }
  const inStep = isSequence(values) && values.order === keys.order;
  if (keys.order && !inStep) return opaque;
  const entries = keys.items.map((key, nth) => {
    if (!isKey(key)) throw new Invalid('a key is null');
    return { key, value: (inStep ? values.items[nth] : undefined) ?? index(values, number(nth)) };
  });
  const result = assemble(entries, type);
  // Of two values under one key the later one stays, and an opaque order hides which that is.
  return result && (!keys.order || result.entries.size === entries.length) ? result : opaque;
}

export const MAPS: Family = {
  merge: {
    parameters: [],
    rest: { type: ANY, nullable: true },
    returns: mergeType,
    keepsElementMarks: true,
    call(context, ...given) {
      // Terraform stops checking types at a bare null, and so lets an empty list pass after one.
      const unchecked = given.findIndex((arg) => arg.kind === 'null' && arg.type.kind === 'any');
      const args = given.filter(
        (arg, nth) => unchecked < 0 || nth < unchecked || !isSequence(arg) || arg.items.length > 0,
      );
      for (const arg of args) demand(arg, 'map', 'object');
      const maps = args.filter((arg) => arg.kind !== 'null');
      if (!maps.every(isMapping)) return mergeOpaque(args);
      context.spend(maps.reduce((total, map) => total + map.entries.size, 0));
      const type = sharedMapType(args) ?? ANY;
      if (!maps.some((map) => map.opaqueKeys)) return mergeKnown(maps, type);
      const entries = maps.flatMap(({ entries, opaqueKeys }) =>
        Array.from(entries, ([slot, value]) => ({ key: opaqueKeys?.get(slot) ?? text(slot), value })),
      );
      return assemble(entries, type) ?? mergeOpaque(args);
    },
  },

  lookup: {
    parameters: [anything, string],
    rest: { type: ANY, nullable: true, seesUnknown: true, seesMark: true },
    returns: lookupType,
    mayBeNull: true,
    keepsElementMarks: true,
    call(_, source, key, ...fallbacks) {
      if (fallbacks.length > 1) throw new Invalid('too many arguments for lookup');
      return lookup(source, key, fallbacks[0]);
    },
  },

  keys: {
    parameters: [{ type: ANY, seesUnknown: true }],
    returns: ANY,
    keepsElementMarks: true,
    call(_, source) {
      demand(source, 'map', 'object');
      if (isMapping(source)) {
        const keys = keyedEntriesOf(source).map(({ key }) => key);
        return source.kind === 'map' ? list(STRING, keys, orderOf(source)) : tuple(keys, orderOf(source));
      }
      const attributes = attributesOf(source);
      if (attributes) return tuple(attributes.map(([name]) => text(name)));
      const isMap = kindOf(source) === 'map';
      if (source.kind === 'unknown') return unknownFrom([source], isMap ? STRINGS : source.type, { notNull: isMap });
      return term('keys', [source], isMap ? STRINGS : UNSEEN, { notNull: true });
    },
  },

  values: {
    parameters: [anything],
    returns: valuesType,
    keepsElementMarks: true,
    call(_, source) {
      if (isMapping(source)) {
        const values = keyedEntriesOf(source).map(({ value }) => value);
        return source.kind === 'map' ? list(source.element, values, orderOf(source)) : tuple(values, orderOf(source));
      }
      const attributes = attributesOf(source);
      if (attributes) return tuple(attributes.map(([name]) => index(source, text(name))));
      return rearranged('values', [source], valuesType([source]));
    },
  },

  zipmap: {
    parameters: [{ type: STRINGS }, anything],
    returns: zipmapType,
    keepsElementMarks: true,
    call: (_, keys, values) => zipmap(keys, values),
  },

  transpose: {
    parameters: [{ type: mapOf(STRINGS) }],
    returns: mapOf(STRINGS),
    call(_, source) {
      if (!isMapping(source) || !isConcrete(source)) return undefined;
      const groups = new Map<string, Value[]>();
      for (const { key, value } of keyedEntriesOf(source)) {
        if (!isSequence(value)) throw new Invalid('a list is null');
        for (const name of value.items.map(textOf)) {
          const keys = groups.get(name) ?? [];
          keys.push(key);
          groups.set(name, keys);
        }
      }
      return mapping('map', STRINGS, new Map([...groups].map(([name, keys]) => [name, list(STRING, keys)])));
    },
  },
};
