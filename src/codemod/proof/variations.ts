import { ANY, isCollectionType, type Type } from '../../plan/values/types.ts';
import {
  bool,
  holdsSensitive,
  isMapping,
  isSequence,
  type Mapping,
  number,
  object,
  type Sequence,
  text,
  tuple,
  type Value,
} from '../../plan/values/value.ts';

/** An input with one part changed. It is yet to be converted to the input's type. */
export interface Variation {
  readonly value: Value;
  /** To the part, as in `.logging.enabled`. */
  readonly path: string;
  /** What the part now is, as in "false". It quotes no string, since one may come from a var file. */
  readonly phrase: string;
}

/** The strings that mean something to the code, where a made-up one would not. */
export interface Surroundings {
  /** The pairs that it tells apart. */
  readonly compared: readonly (readonly string[])[];
  /** The pairs of numbers that it compares. */
  readonly thresholds: readonly (readonly number[])[];
  /** What each table or list holds in which it seeks a string. */
  readonly choicesBeside: (sought: string) => readonly (readonly string[])[];
  /** From its collections of names, which may overlap. */
  readonly names: readonly string[];
  /** From its blocks, whose instances a collection of names may pick. */
  readonly instanceKeys: readonly string[];
}

type Change = readonly [value: Value, phrase: string];

const SAMPLE = 'sample';
const NAMING = /^(key|name)$/;
const TWINS = 'holding an entry again under another name';
const MOST_NAMES = 3;
const MOST_INSTANCE_KEYS = 2;
/** A table of environments is shorter, and one of regions is alike throughout. */
const MOST_CHOICES = 6;
/** A number may be a `count`. */
const LARGEST_SAMPLE = 200;
/** An object without a type may be a large table. */
const MOST_ATTRIBUTES = 100;
const EMPTIED: Change = [tuple([]), 'empty'];

/** The ways to switch one part of a value on or off. */
export function variationsOf(value: Value, type: Type, surroundings: Surroundings): Variation[] {
  const own = changesOf(value, type, surroundings).map(([other, phrase]) => ({ value: other, path: '', phrase }));
  const inside = (part: Value, partType: Type | undefined, step: string, put: (other: Value) => Value): Variation[] =>
    variationsOf(part, partType ?? ANY, surroundings).map((variation) => ({
      ...variation,
      value: put(variation.value),
      path: step + variation.path,
    }));
  // The elements of a collection are alike, so the first stands for all.
  const element = isCollectionType(type) ? type.element : undefined;
  if (isSequence(value)) {
    const [first, ...rest] = value.items;
    return [...own, ...(first ? inside(first, element, '[*]', (other) => tuple([other, ...rest])) : [])];
  }
  if (!isMapping(value)) return own;
  const entries = [...value.entries];
  const parts = entries
    .slice(0, element ? 1 : MOST_ATTRIBUTES)
    .flatMap(([name, part]) =>
      inside(
        part,
        type.kind === 'object' ? type.attributes.get(name) : element,
        type.kind === 'object' ? `.${name}` : '[*]',
        (other) => object([...entries, [name, other]]),
      ),
    );
  return [...own, ...parts];
}

/** A key of a map, or a string of a list or set. */
export function firstNameIn(value: Value): string | undefined {
  if (holdsSensitive(value)) return undefined;
  if (isMapping(value)) return [...value.entries.keys()][0];
  const first = isSequence(value) ? value.items[0] : undefined;
  return first?.kind === 'string' ? first.value : undefined;
}

function changesOf(value: Value, type: Type, surroundings: Surroundings): Change[] {
  const to = (other: boolean | number): Change => [typeof other === 'number' ? number(other) : bool(other), `${other}`];
  switch (value.kind) {
    case 'bool':
      return [to(!value.value)];
    case 'number':
      return [
        ...(value.value === 0 ? [] : [to(0)]),
        [number(value.value + 1), 'larger'],
        ...acrossThresholds(value.value, surroundings),
      ];
    case 'string':
      return rivalsOf(value.value, surroundings).map((rival) => [text(rival), 'changed']);
    case 'null':
      return type.kind === 'bool' ? [to(true), to(false)] : filled(type);
    case 'object':
    case 'map':
      if (type.kind === 'object') return value.entries.size === 0 ? filled(type) : [];
      return [
        ...(value.entries.size === 0 ? filled(type) : emptiedMap(type)),
        ...overriding(value, type, surroundings),
        ...withTwinEntry(value, type),
      ];
    case 'list':
    case 'set':
    case 'tuple':
      if (type.kind === 'tuple') return [];
      return [
        ...(value.items.length === 0 ? filled(type) : [EMPTIED]),
        ...overlapping(value, surroundings),
        ...withTwinItem(value),
      ];
    default:
      return [];
  }
}

/** At and on each side of the numbers that it is compared with, apart from what every number is tried with. */
function acrossThresholds(own: number, { thresholds }: Surroundings): Change[] {
  const limits = thresholds
    .filter((pair) => pair.includes(own))
    .map((pair) => pair.find((side) => side !== own) ?? own);
  const near = limits.flatMap((limit) => [limit, limit > own ? limit + 1 : limit - 1]);
  return [...new Set(near)]
    .filter((other) => other > 0 && other !== own && other !== own + 1 && other <= LARGEST_SAMPLE)
    .slice(0, MOST_CHOICES)
    .map((other) => [number(other), other > own ? 'larger' : 'smaller']);
}

function rivalsOf(own: string, { compared, choicesBeside }: Surroundings): string[] {
  const opposed = compared
    .filter((pair) => pair.includes(own))
    .map((pair) => pair.find((side) => side !== own) ?? SAMPLE);
  const choices = choicesBeside(own);
  const others = [...new Set(choices.flat())].filter((choice) => choice !== own).slice(0, MOST_CHOICES);
  const isFound = choices.some((some) => some.includes(own));
  const rivals = [...opposed, ...others, ...(isFound ? [SAMPLE] : [])];
  // Nearly every optional string is compared with "", and few that are set may be emptied.
  return [...new Set(own === '' ? [...rivals, SAMPLE] : rivals)].filter((rival) => rival !== '');
}

function overlapping({ items, element }: Sequence, surroundings: Surroundings): Change[] {
  const held = items.map((item) => (item.kind === 'string' ? item.value : undefined));
  const holdsNames = element.kind === 'string' || (held.length > 0 && !held.includes(undefined));
  if (!holdsNames) return [];
  const withName = (name: string): Value => tuple([...items, text(name)]);
  // What a loop gives in every pass alike shows only from the second.
  const longer: Change[] = items.length === 1 ? [[withName(SAMPLE), 'holding a second name']] : [];
  return [...gaining(surroundings, (name) => !held.includes(name), withName), ...longer];
}

function gaining(
  { names, instanceKeys }: Surroundings,
  lacks: (name: string) => boolean,
  withName: (name: string) => Value,
): Change[] {
  const fromInputs = names.filter(lacks).slice(0, MOST_NAMES);
  const fromBlocks = instanceKeys.filter((key) => lacks(key) && !fromInputs.includes(key)).slice(0, MOST_INSTANCE_KEYS);
  return [
    ...fromInputs.map((name): Change => [withName(name), 'holding a name from another input']),
    ...fromBlocks.map((key): Change => [withName(key), "holding an instance's key"]),
  ];
}

/** An object without a type may be a record, which cannot do without its attributes. */
function emptiedMap(type: Type): Change[] {
  return type.kind === 'map' ? [[object([]), 'empty']] : [];
}

function overriding({ entries }: Mapping, type: Type, surroundings: Surroundings): Change[] {
  const element = type.kind === 'map' ? type.element : entries.size === 0 ? ANY : undefined;
  if (!element) return [];
  const [sample = sampleOf(element)] = entries.values();
  return gaining(
    surroundings,
    (name) => !entries.has(name),
    (name) => object([...entries, [name, sample]]),
  );
}

/** A set that is made from the values of two such entries merges them, and a map under their names does not. */
function withTwinEntry({ entries }: Mapping, type: Type): Change[] {
  const [first, ...others] = entries.values();
  const mayBeTable = type.kind === 'map' || others.every(({ kind }) => kind === first?.kind);
  return first && mayBeTable ? [[object([...entries, [SAMPLE, renamed(first) ?? first]]), TWINS]] : [];
}

function withTwinItem({ items }: Sequence): Change[] {
  const twin = items[0] && renamed(items[0]);
  return twin ? [[tuple([...items, twin]), TWINS]] : [];
}

/** Undefined for anything but an object that names itself. */
function renamed(value: Value): Value | undefined {
  if (!isMapping(value)) return undefined;
  const names = [...value.entries].filter(([name, part]) => NAMING.test(name) && part.kind === 'string');
  return names.length > 0
    ? object([...value.entries, ...names.map(([name]) => [name, text(SAMPLE)] as const)])
    : undefined;
}

function filled(type: Type): Change[] {
  return type.kind === 'any' ? [] : [[sampleOf(type), 'filled in']];
}

function sampleOf(type: Type): Value {
  switch (type.kind) {
    case 'bool':
      return bool(true);
    case 'number':
      return number(1);
    case 'list':
    case 'set':
      return tuple([sampleOf(type.element)]);
    case 'tuple':
      return tuple(type.elements.map(sampleOf));
    case 'map':
      return object([[SAMPLE, sampleOf(type.element)]]);
    case 'object':
      return object([...type.attributes].map(([name, part]) => [name, sampleOf(part)]));
    default:
      return text(SAMPLE);
  }
}
