import { orderOf } from '../values/entries.ts';
import { digest } from '../values/fingerprint.ts';
import { Invalid } from '../values/invalid.ts';
import { doubted, innerOf, term, unknownFrom } from '../values/pending.ts';
import { sizeOfSet } from '../values/sets.ts';
import { ANY, isCollectionType, type Type, UNSEEN } from '../values/types.ts';
import {
  holdsUnknown,
  isPending,
  isSequence,
  type Opaque,
  type Sequence,
  typeOf,
  type Unknown,
  type Value,
} from '../values/value.ts';

/** The kind of a value's type, without building the type. */
export function kindOf(value: Value): Type['kind'] {
  return isPending(value) || value.kind === 'null' ? value.type.kind : value.kind;
}

/** Throws unless the value is, or may be, of one of these kinds. */
export function demand(value: Value, ...kinds: Type['kind'][]): void {
  const kind = kindOf(value);
  if (kind !== 'any' && !kinds.includes(kind)) throw new Invalid(`${kinds.join(' or ')} required, not ${kind}`);
}

export const typeOfFirst = ([first]: readonly Value[]): Type => (first ? typeOf(first) : ANY);

export function elementTypeOf(value: Value): Type {
  const type = typeOf(value);
  return isCollectionType(type) ? type.element : type.kind === 'any' ? type : UNSEEN;
}

/** A sequence that has exactly the items we see, which a set that may hold duplicates does not. */
export function isCounted(value: Value): value is Sequence {
  return isSequence(value) && (value.kind !== 'set' || sizeOfSet(value).kind === 'number');
}

/** A list or tuple whose items are where we see them. */
export function isOrdered(value: Value): value is Sequence {
  return isCounted(value) && orderOf(value) === undefined;
}

/** Whether Terraform cannot count the elements. Of an opaque set, that holds only if it has more than one. */
export function isUncountable(value: Value): boolean {
  if (value.kind === 'unknown') return true;
  if (kindOf(value) !== 'set' || !holdsUnknown(value)) return false;
  return !isSequence(value) || value.items.length > 1;
}

/** The result of an operation that must count these collections, and cannot. */
export function lostBy(uncountable: readonly Value[], type: Type): Unknown {
  const causes = uncountable.map((value) => (value.kind === 'opaque' ? doubted(value) : value));
  return unknownFrom(causes, type, { notNull: type.kind !== 'any' });
}

/** A collection of opaque shape, made of the elements of its operands. */
export function rearranged(
  operation: string,
  operands: readonly Value[],
  type: Type,
  inner = innerOf(operands),
): Opaque {
  return term(operation, operands, type.kind === 'any' ? UNSEEN : type, { notNull: true, inner });
}

/** A stretch of items, and the permutation within it. */
export interface Run {
  readonly length: number;
  readonly order: string | undefined;
}

export const runOf = (value: Sequence): Run => ({ length: value.items.length, order: orderOf(value) });

/** The `order` of runs laid end to end, where `outer` is the order of the runs themselves. */
export function orderOfRuns(runs: readonly Run[], outer?: string): string | undefined {
  const filled = runs.filter((run) => run.length > 0);
  if (filled.length <= 1) return filled[0]?.order;
  if (runs.every((run) => run.length === 1) || (!outer && filled.every((run) => !run.order))) return outer;
  return digest(
    `runs(${(outer ? runs : filled).map((run) => `${run.length}:${run.order ?? ''}`).join()})${outer ?? ''}`,
  );
}
