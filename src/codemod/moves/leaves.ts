import { type Bool, isMapping, isSequence, type Numeric, type Text, type Value } from '../../plan/values/value.ts';

/** A known string, number or bool inside a value. */
export interface Leaf {
  readonly value: Text | Numeric | Bool;
  /** The keys and positions that lead to it. */
  readonly path: readonly (string | number)[];
}

export function leavesOf(value: Value, path: Leaf['path'] = []): Leaf[] {
  if (value.kind === 'string' || value.kind === 'number' || value.kind === 'bool') return [{ value, path }];
  if (!isSequence(value) && !isMapping(value)) return [];
  const parts = isSequence(value) ? [...value.items.entries()] : [...value.entries];
  return parts.flatMap(([step, part]) => leavesOf(part, [...path, step]));
}

/** Without positions, since the state has its own order for a set. */
export const partAt = (path: Leaf['path']): string =>
  path.map((step) => (typeof step === 'string' ? `${step}.` : '')).join('');

export const textOfLeaf = ({ value }: Leaf): string => String(value.value);

export const WORD = /[\p{L}\p{N}]+/gu;

/** Providers change case, punctuation and order, and complete names to ARNs, but they keep the words. */
export const wordsOf = (leaf: Leaf): string[] => textOfLeaf(leaf).toLowerCase().match(WORD) ?? [];
