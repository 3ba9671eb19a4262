import { type Fix, type FixOptions, isWritable } from './fix.ts';
import type { Attempt } from './session.ts';

export interface Verdict {
  /** The fix that cures a finding, taken or held. */
  readonly fix: Fix | undefined;
  /** Where there is no fix: the best proposal that cured it and failed the proof. */
  readonly attempt: Attempt | undefined;
  /** Where there is no fix: all the attempts to move instances. */
  readonly movesTried?: readonly Attempt[];
}

/** The first fix that may be written, else the best one that is held, else the best attempt. */
export function bestFix(results: Iterable<Fix | Attempt>, options: FixOptions): Verdict {
  let held: Fix | undefined;
  const attempts: Attempt[] = [];
  for (const result of results) {
    if (!('status' in result)) attempts.push(result);
    else if (result.status === 'safe') return { fix: result, attempt: undefined };
    else if (!held || (isWritable(result, options) && !isWritable(held, options))) held = result;
  }
  if (held) return { fix: held, attempt: undefined };
  const movesTried = attempts.filter(({ seeksMoves }) => seeksMoves);
  return { fix: undefined, attempt: attempts.find(({ cures }) => cures), movesTried };
}
