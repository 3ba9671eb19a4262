import { graphemesOf } from '../../hcl/graphemes.ts';
import { convert } from '../values/convert.ts';
import { equals } from '../values/equality.ts';
import { Invalid } from '../values/invalid.ts';
import { doubted, term, unknownFrom } from '../values/pending.ts';
import { sizeOfSet } from '../values/sets.ts';
import { ANY, BOOL, listOf, NUMBER, partsOf, type Type } from '../values/types.ts';
import { unify } from '../values/unify.ts';
import {
  FALSE,
  holdsUnknown,
  isMapping,
  isSequence,
  list,
  number,
  TRUE,
  typeOf,
  type Unknown,
  type Value,
} from '../values/value.ts';
import { anything, type Family } from './builtin.ts';
import { demand, elementTypeOf, isUncountable, kindOf, lostBy, typeOfFirst } from './shapes.ts';

const isTrue = (value: Value): boolean => value.kind === 'bool' && value.value;
const isFalse = (value: Value): boolean => value.kind === 'null' || (value.kind === 'bool' && !value.value);
const isOpaque = (value: Value): boolean => value.kind === 'opaque';

/** The unknown result of a search, which may end early after all if one of the other tests is opaque. */
function undecided(causes: readonly Value[], tests: readonly Value[], type: Type): Value {
  const result = unknownFrom(causes, type, { notNull: true });
  return tests.some(isOpaque) ? doubted(result) : result;
}

function anyOf(name: string, args: readonly Value[], tests: readonly Value[]): Value {
  if (tests.some(isTrue)) return TRUE;
  if (tests.some(holdsUnknown)) return undecided(tests, tests, BOOL);
  return tests.some(isOpaque) ? term(name, args, BOOL, { notNull: true }) : FALSE;
}

/** The result of searching a collection that is opaque as a whole. */
function searchOpaque(name: string, args: readonly Value[], type: Type): Value {
  return args.some(holdsUnknown) ? undecided(args, args, type) : term(name, args, type, { notNull: true });
}

function lengthOfUnknown(value: Unknown): Value {
  const { kind } = value.type;
  if (kind === 'any') return unknownFrom([value], NUMBER, { notNull: true });
  const min = kind === 'string' ? graphemesOf(value.prefix ?? '').length : (value.min ?? 0);
  return min === value.max ? number(min) : unknownFrom([value], NUMBER, { notNull: true, min, max: value.max });
}

function length(value: Value): Value {
  demand(value, 'string', 'list', 'set', 'tuple', 'map', 'object');
  if (value.kind === 'string') return number(graphemesOf(value.value).length);
  if (isSequence(value)) return value.kind === 'set' ? sizeOfSet(value) : number(value.items.length);
  if (isMapping(value)) return number(value.entries.size);
  if (kindOf(value) === 'tuple' || kindOf(value) === 'object') return number(partsOf(typeOf(value)).length);
  if (value.kind === 'unknown') return lengthOfUnknown(value);
  return isUncountable(value) ? lostBy([value], NUMBER) : term('length', [value], NUMBER, { notNull: true });
}

function matchkeys(values: Value, givenKeys: Value, givenWanted: Value): Value | undefined {
  const type = unify([typeOf(givenKeys), typeOf(givenWanted)]);
  if (!type) throw new Invalid('the keys and the search set must have the same type');
  const [keys, wanted] = [convert(givenKeys, type), convert(givenWanted, type)];
  const none = list(elementTypeOf(values), []);
  if (isSequence(values) && isSequence(keys) && values.items.length !== keys.items.length) {
    throw new Invalid('there must be as many keys as values');
  }
  if (isSequence(wanted) && wanted.items.length === 0) return none;
  if (holdsUnknown(values) || holdsUnknown(keys)) return undecided([values, keys], [wanted], typeOf(none));
  const opaque = term('matchkeys', [values, keys, wanted], typeOf(none), { notNull: true });
  if (!isSequence(values) || !isSequence(keys) || !isSequence(wanted)) return opaque;
  if (values.order || keys.order || wanted.order) return opaque;
  const firstTests = keys.items.map((key) =>
    wanted.items.map((item) => equals(key, item)).find((test) => !isFalse(test)),
  );
  if (firstTests.some((test) => test && isOpaque(test))) return opaque;
  // Terraform gives up with an empty list, not an unknown one, when it cannot tell whether a key is wanted.
  if (firstTests.some((test) => test?.kind === 'unknown')) return none;
  return list(
    none.element,
    values.items.filter((_, nth) => firstTests[nth]),
  );
}

export const SEARCHES: Family = {
  length: {
    parameters: [{ type: ANY, seesUnknown: true }],
    returns: NUMBER,
    keepsElementMarks: true,
    call: (_, value) => length(value),
  },

  contains: {
    parameters: [anything, anything],
    returns: BOOL,
    call(_, source, wanted) {
      demand(source, 'list', 'set', 'tuple');
      if (!isSequence(source)) return searchOpaque('contains', [source, wanted], BOOL);
      const tests = source.items.map((item) => equals(wanted, item));
      return anyOf('contains', [source, wanted], tests);
    },
  },

  index: {
    parameters: [anything, anything],
    returns: NUMBER,
    call(_, source, wanted) {
      demand(source, 'list', 'tuple');
      if (!isSequence(source)) return searchOpaque('index of', [source, wanted], NUMBER);
      const tests = source.items.map((item) => equals(item, wanted));
      const open = tests.filter((test) => !isFalse(test));
      const stop = open.findIndex((test) => !isOpaque(test));
      const [first] = open;
      if (!first) throw new Invalid('the item is not in the list');
      const met = source.order || stop < 0 ? open : open.slice(0, stop + 1);
      if (met.some(holdsUnknown)) {
        const unknown = undecided(met, met, NUMBER);
        return met.some(isTrue) ? doubted(unknown) : unknown;
      }
      if (!source.order && isTrue(first)) return number(tests.indexOf(first));
      return term('index of', [source, wanted], NUMBER, { notNull: true });
    },
  },

  alltrue: {
    parameters: [{ type: listOf(BOOL) }],
    returns: BOOL,
    call(_, source) {
      if (!isSequence(source)) return searchOpaque('alltrue', [source], BOOL);
      const stop = source.order ? -1 : source.items.findIndex((item) => isFalse(item) || holdsUnknown(item));
      const met = stop < 0 ? source.items : source.items.slice(0, stop + 1);
      if (!met.some(holdsUnknown)) return met.some(isFalse) ? FALSE : met.every(isTrue) ? TRUE : undefined;
      const unknown = undecided(met, met, BOOL);
      return met.some(isFalse) ? doubted(unknown) : unknown;
    },
  },

  anytrue: {
    parameters: [{ type: listOf(BOOL) }],
    returns: BOOL,
    call: (_, source) =>
      isSequence(source) ? anyOf('anytrue', [source], source.items) : searchOpaque('anytrue', [source], BOOL),
  },

  matchkeys: {
    parameters: [{ type: listOf(ANY) }, { type: listOf(ANY) }, { type: listOf(ANY) }],
    returns: typeOfFirst,
    call: (_, values, keys, wanted) => matchkeys(values, keys, wanted),
  },
};
