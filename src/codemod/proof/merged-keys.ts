import { provablyDistinct } from '../../plan/values/distinctness.ts';
import type { Move } from './compare.ts';
import { blockOf } from './snapshot.ts';

/** The blocks whose old `for_each` was a set that may have merged two values that now each get an instance. */
export function blocksThatMayHaveMerged(moves: readonly Move[]): string[] {
  const doubtful = moves.filter(({ before: { address, expansion } }) => {
    const key = address.at(-1)?.key;
    const members = expansion?.value?.kind === 'set' ? expansion.value.items : [];
    return key && members.some((other) => other !== key && !provablyDistinct(key, other));
  });
  return [...new Set(doubtful.map(({ before }) => blockOf(before)))];
}
