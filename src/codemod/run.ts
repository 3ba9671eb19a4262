import type { Problem } from '../config/model.ts';
import type { Workspace } from '../config/workspace.ts';
import type { Finding } from '../plan/finding.ts';
import { firstOfAlikeFixes } from './alike-fixes.ts';
import type { TransformLog } from './custom/log.ts';
import type { Fix } from './fix.ts';
import type { IgnoreTally } from './ignore-ledger.ts';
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
  /** What the `tffix-ignore` comments do in the files of `found`, and in those of `remaining`. */
  readonly ignores: { readonly found: IgnoreTally; readonly remaining: IgnoreTally };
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
  const firstAlike = firstOfAlikeFixes();
  const outcomeOf = (finding: Finding, cure?: Fix): Outcome => {
    const verdict = cure ? undefined : progress.verdictOf(keyOf(finding));
    return { finding, attempt: undefined, ...verdict, fix: cure ?? (verdict?.fix && firstAlike(verdict.fix)) };
  };
  return {
    found: roots.flatMap(({ findings }) => findings).map((each) => outcomeOf(each, progress.cureOf(keyOf(each)))),
    remaining: survey.failing().flatMap((dir) => session.findings(dir).map((finding) => outcomeOf(finding))),
    taken,
    start: survey.start,
    workspace: session.workspace,
    problems: [...new Set(roots.flatMap(({ problems }) => problems))],
    modulesOutOfSight: roots.reduce((sum, root) => sum + root.modulesOutOfSight, 0),
    checked: session.workspace.selected.filter((dir) => survey.of(dir).problems.length === 0),
    ignores: ignoreTalliesOf(progress),
  };
}

/** A fix may uncover a finding that a comment ignores, or cure one, also in a root where nothing else fails. */
function ignoreTalliesOf({ survey, session, taken }: Progress): RunResult['ignores'] {
  const { ignores } = survey;
  const commented = taken.flatMap(({ roots }) => roots).filter((dir) => ignores.hasCommentsIn(dir));
  const rewritten = ignores.revised(new Set([...survey.failing(), ...commented]), session);
  return { found: ignores.tally(survey.start.workspace, rewritten), remaining: rewritten.tally(session.workspace) };
}
