import { allProvablyDistinct } from './distinctness.ts';
import { countParts } from './effort.ts';
import { fingerprint } from './fingerprint.ts';
import { term, unknownFrom } from './pending.ts';
import { compareText, formatNumber } from './strings.ts';
import { NUMBER, type Type } from './types.ts';
import {
  holdsSensitive,
  holdsUnknown,
  isConcrete,
  isMapping,
  isSequence,
  marked,
  number,
  type Sequence,
  sequence,
  type Value,
} from './value.ts';

/** Merges duplicates and sorts as Terraform does. The items must already have the element type. */
export function set(element: Type, items: readonly Value[]): Sequence {
  const distinct = new Map<string | Value, Value>();
  // Two unknown items may turn out different, so each one stays, even where they are one object.
  for (const item of items) distinct.set(holdsUnknown(item) ? { ...item } : fingerprint(item), item);
  const sorted = [...distinct.values()].sort(compareItems);
  return marked(sequence('set', element, sorted), items.some(holdsSensitive));
}

/** A set with unknown or opaque items may hold fewer than it seems to. */
export function sizeOfSet(value: Sequence): Value {
  const size = value.items.length;
  if (size <= 1 || isConcrete(value)) return number(size);
  if (holdsUnknown(value)) return unknownFrom([value], NUMBER, { notNull: true, min: 1, max: size });
  return allProvablyDistinct(value.items) ? number(size) : term('length', [value], NUMBER, { notNull: true });
}

function compareItems(a: Value, b: Value): number {
  if (a.kind === 'string' && b.kind === 'string') return compareText(a.value, b.value);
  if (a.kind === 'number' && b.kind === 'number') return a.value - b.value;
  const rank = (value: Value): number => (value.kind === 'null' ? 2 : value.kind === 'unknown' ? 1 : 0);
  return rank(a) - rank(b) || compareText(sortKey(a), sortKey(b));
}

/** Terraform orders a set of collections by this kind of spelling of each. */
function sortKey(value: Value): string {
  countParts(1);
  if (isSequence(value)) return `[${value.items.map((item) => `${sortKey(item)};`).join('')}]`;
  if (isMapping(value)) {
    const entries = [...value.entries].sort(([a], [b]) => compareText(a, b));
    const label = (key: string): string => (value.kind === 'map' ? `${JSON.stringify(key)}:` : '');
    return `{${entries.map(([key, part]) => `${label(key)}${sortKey(part)};`).join('')}}`;
  }
  if (value.kind === 'number') return formatNumber(value.value);
  if (value.kind === 'bool') return value.value ? 'T' : 'F';
  return value.kind === 'null' ? '~' : fingerprint(value);
}
