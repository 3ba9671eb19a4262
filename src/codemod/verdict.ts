import { type Fix, type FixOptions, isWritable } from './fix.ts';
import type { Attempt } from './session.ts';

export interface Verdict {
  /** The fix that cures a finding, taken or held. */
  readonly fix: Fix | undefined;
  /** Where there is no fix: the best proposal that cured it and failed the proof. */
  readonly attempt: Attempt | undefined;
}

/** The first fix that may be written, else the best one that is held, else the best attempt. */
export function bestFix(results: Iterable<Fix | Attempt>, options: FixOptions): Verdict {
  let held: Fix | undefined;
  let attempt: Attempt | undefined;
  for (const result of results) {
    if (!('status' in result)) attempt ??= result;
    else if (result.status === 'safe') return { fix: result, attempt: undefined };
    else if (!held || (isWritable(result, options) && !isWritable(held, options))) held = result;
  }
  return { fix: held, attempt: held ? undefined : attempt };
}
