import type { Problem } from '../config/model.ts';
import type { Workspace } from '../config/workspace.ts';
import type { Finding } from '../plan/finding.ts';
import type { TransformLog } from './custom/log.ts';
import type { Fix } from './fix.ts';
import type { IgnoreComment } from './ignores.ts';
import { keyOf, Progress } from './progress.ts';
import type { Session } from './session.ts';
import { Survey } from './survey.ts';
import type { Verdict } from './verdict.ts';

export interface Outcome extends Verdict {
  readonly finding: Finding;
}

export interface RunResult {
  /** The findings in the files as they are on disk. */
  readonly found: readonly Outcome[];
  /** The findings that are left once the taken fixes are written, with places in the rewritten files. */
  readonly remaining: readonly Outcome[];
  /** In the order they were taken. One that is the fix of no finding is preventive, or cures what another fix uncovered. */
  readonly taken: readonly Fix[];
  /** Without any of them. */
  readonly start: Session;
  /** With all the taken fixes. */
  readonly workspace: Workspace;
  readonly problems: readonly Problem[];
  /** Where a user's transform ran in place of the built-in ones. */
  readonly custom?: TransformLog;
  /** The calls of modules that are not installed and have no stand-in. */
  readonly modulesOutOfSight: number;
  /** The roots and libraries that could be checked. */
  readonly checked: readonly string[];
  /** The number of findings that a comment ignores. */
  readonly ignored: number;
  /** The `tffix-ignore` comments that ignore nothing, in the files as they are on disk. */
  readonly idleComments: readonly IgnoreComment[];
}

/** Checks the selected roots, and takes each writable fix in memory until nothing changes. Nothing is written. */
export function run(start: Session, onProgress?: (done: number, total: number, dir: string) => void): RunResult {
  const progress = new Progress(new Survey(start, onProgress));
  while (progress.step()) {
    const { offer, session } = progress;
    if (!offer) continue;
    progress.take(offer);
    session.retire(offer.fix, start);
  }
  return resultOf(progress);
}

/** Ends a run with the fixes that are taken so far. */
export function resultOf(progress: Progress): RunResult {
  progress.judgeTheRest();
  const { survey, session, taken } = progress;
  const roots = session.workspace.selected.map((dir) => survey.of(dir));
  const outcomeOf = (finding: Finding, cure?: Fix): Outcome => ({
    finding,
    fix: cure,
    attempt: undefined,
    ...(cure ? {} : progress.verdictOf(keyOf(finding))),
  });
  // A fix may uncover a finding that a comment ignores.
  for (const dir of survey.failing()) {
    const plans = session.plans(dir);
    if (!('problems' in plans)) survey.ignores.note(plans);
  }
  return {
    found: roots.flatMap(({ findings }) => findings).map((each) => outcomeOf(each, progress.cureOf(keyOf(each)))),
    remaining: survey.failing().flatMap((dir) => session.findings(dir).map((finding) => outcomeOf(finding))),
    taken,
    start: survey.start,
    workspace: session.workspace,
    problems: [...new Set(roots.flatMap(({ problems }) => problems))],
    modulesOutOfSight: roots.reduce((sum, root) => sum + root.modulesOutOfSight, 0),
    checked: session.workspace.selected.filter((dir) => survey.of(dir).problems.length === 0),
    ignored: survey.ignores.ignoredFindings,
    idleComments: survey.ignores.idle(survey.start.workspace),
  };
}
