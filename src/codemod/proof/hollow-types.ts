import { holdsUnseen, sameType } from '../../plan/values/types.ts';
import { isMapping, isSequence, typeOf, type Value } from '../../plan/values/value.ts';

/**
 * Whether two values with one fingerprint differ in the type of an empty collection, or of a null inside another value.
 * An output and `terraform_data` store those types.
 */
export function differInHollows(was: Value, is: Value, seen = new Set<Value>()): boolean {
  if (seen.size === seen.add(was).size) return false;
  const pairs = partsInStep(was, is);
  if (pairs.length === 0) return (isSequence(was) || isMapping(was)) && typesDiffer(was, is);
  return pairs.some(([a, b]) => (a.kind === 'null' ? typesDiffer(a, b) : differInHollows(a, b, seen)));
}

function partsInStep(was: Value, is: Value): [Value, Value][] {
  const paired = (part: Value, other: Value | undefined): [Value, Value][] => (other ? [[part, other]] : []);
  if (isSequence(was) && isSequence(is)) return was.items.flatMap((item, nth) => paired(item, is.items[nth]));
  if (!isMapping(was) || !isMapping(is)) return [];
  return [...was.entries].flatMap(([key, part]) => paired(part, is.entries.get(key)));
}

function typesDiffer(was: Value, is: Value): boolean {
  const [a, b] = [typeOf(was), typeOf(is)];
  return !holdsUnseen(a) && !holdsUnseen(b) && !sameType(a, b);
}
