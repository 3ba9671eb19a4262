import type { Evaluation } from '../../plan/evaluation.ts';
import { fingerprint } from '../../plan/values/fingerprint.ts';
import { piecesOf } from '../../plan/values/strings.ts';
import type { Move } from './compare.ts';
import { blockOf } from './snapshot.ts';

/** The blocks whose old keys came from a set that may have merged two values that now each get an instance. */
export function blocksThatMayHaveMerged(moves: readonly Move[], { mayHaveMerged }: Evaluation): string[] {
  const doubtful = moves.filter(({ before }) => {
    const key = before.address.at(-1)?.key;
    return key && piecesOf(key).some((piece) => mayHaveMerged.has(fingerprint(piece)));
  });
  return [...new Set(doubtful.map(({ before }) => blockOf(before)))];
}
