import type { Problem } from '../config/model.ts';
import type { Workspace } from '../config/workspace.ts';
import { textOf } from '../hcl/edits.ts';
import type { Finding } from '../plan/finding.ts';
import type { Stage } from './draft.ts';
import { type Fix, isWritable } from './fix.ts';
import type { Attempt, Session } from './session.ts';

export interface Outcome {
  readonly finding: Finding;
  /** The fix that cures it, taken or held. */
  readonly fix: Fix | undefined;
  /** Where there is no fix: the best proposal that cured it and failed the proof. */
  readonly attempt: Attempt | undefined;
}

export interface RunResult {
  /** The findings in the files as they are on disk. */
  readonly found: readonly Outcome[];
  /** The findings that are left once the taken fixes are written, with places in the rewritten files. */
  readonly remaining: readonly Outcome[];
  /** In the order they were taken. One that is the fix of no finding is preventive, or cures what another fix uncovered. */
  readonly taken: readonly Fix[];
  /** With all the taken fixes. */
  readonly workspace: Workspace;
  readonly problems: readonly Problem[];
  /** The calls of modules that are not installed and have no stand-in. */
  readonly modulesOutOfSight: number;
}

/** Far more than any root needs. It ends a run in which two transforms undo each other. */
const MOST_FIXES_PER_ROOT = 500;

const keyOf = ({ root, address }: Finding): string => `${root.dir}\0${address}`;

/** Checks the selected roots, and takes each writable fix in memory until nothing changes. Nothing is written. */
export function run(start: Session, onProgress?: (done: number, total: number) => void): RunResult {
  const { selected } = start.workspace;
  const problems = new Set<Problem>();
  const original = new Map<string, Finding[]>();
  let modulesOutOfSight = 0;
  const progress = new Progress(start);
  for (const [done, dir] of selected.entries()) {
    onProgress?.(done, selected.length);
    const plan = start.plan(dir);
    if ('problems' in plan) {
      for (const problem of plan.problems) problems.add(problem);
      continue;
    }
    modulesOutOfSight += new Set(
      [...plan.evaluation.modules()].map(({ node }) => node).filter(({ origin }) => origin === 'absent'),
    ).size;
    const findings = start.findings(dir);
    if (findings.length > 0) original.set(dir, findings);
    if (findings.length > 0 || start.options.preventive) progress.fixRoot(dir);
    if (findings.length === 0) start.release(dir);
  }
  // A fix to a shared module can unlock one that an earlier root had to go without.
  const stillFailing = (): string[] => [...original.keys()].filter((dir) => progress.isStale(dir));
  for (let stale = stillFailing(); stale.length > 0; stale = stillFailing())
    for (const dir of stale) progress.fixRoot(dir);

  return {
    found: [...original.values()].flat().map((finding) => progress.outcomeOf(finding)),
    remaining: [...original.keys()]
      .flatMap((dir) => progress.session.findings(dir))
      .map((finding) => progress.outcomeOf(finding, 'held')),
    taken: progress.taken,
    workspace: progress.session.workspace,
    problems: [...problems],
    modulesOutOfSight,
  };
}

/** The first fix that may be written, else the best one that is held, else the best attempt. */
export function bestFix(session: Session, finding: Finding): Omit<Outcome, 'finding'> {
  let held: Fix | undefined;
  let attempt: Attempt | undefined;
  for (const result of session.fixesFor(finding)) {
    if (!('status' in result)) attempt ??= result;
    else if (result.status === 'safe') return { fix: result, attempt: undefined };
    else if (!held || (isWritable(result, session.options) && !isWritable(held, session.options))) held = result;
  }
  return { fix: held, attempt: held ? undefined : attempt };
}

class Progress {
  session: Session;
  readonly taken: Fix[] = [];
  readonly #cures = new Map<string, Fix>();
  readonly #verdicts = new Map<string, Omit<Outcome, 'finding'>>();
  readonly #settled = new Set<string>();
  readonly #fixCounts = new Map<string, number>();

  constructor(session: Session) {
    this.session = session;
  }

  isStale(dir: string): boolean {
    return !this.#settled.has(dir);
  }

  outcomeOf(finding: Finding, only?: 'held'): Outcome {
    const cure = only ? undefined : this.#cures.get(keyOf(finding));
    return {
      finding,
      fix: undefined,
      attempt: undefined,
      ...(cure ? { fix: cure } : this.#verdicts.get(keyOf(finding))),
    };
  }

  fixRoot(dir: string): void {
    const declined = new Set<string>();
    while ((this.#fixCounts.get(dir) ?? 0) < MOST_FIXES_PER_ROOT) {
      const fix =
        this.#nextFix(dir) ?? (this.session.options.preventive ? this.#nextPreventiveFix(dir, declined) : undefined);
      if (!fix) break;
      this.#take(fix);
      this.#fixCounts.set(dir, (this.#fixCounts.get(dir) ?? 0) + 1);
    }
    this.#settled.add(dir);
  }

  #nextFix(dir: string): Fix | undefined {
    const { session } = this;
    const judged = new Set<string>();
    const findings = session.findings(dir).filter(({ severity }) => severity === 'error' || session.options.preventive);
    // A finding that had no fix is tried again only after the others, so that it is not searched once for each of them.
    const hadNone = (finding: Finding): number => Number(this.#verdicts.has(keyOf(finding)));
    for (const finding of findings.toSorted((a, b) => hadNone(a) - hadNone(b))) {
      if (judged.has(keyOf(finding))) continue;
      const verdict = bestFix(session, finding);
      if (verdict.fix && isWritable(verdict.fix, session.options)) return verdict.fix;
      for (const key of [keyOf(finding), ...(verdict.fix ? this.#curedBy(verdict.fix, [dir]) : [])]) {
        judged.add(key);
        this.#verdicts.set(key, verdict);
      }
    }
    return undefined;
  }

  #nextPreventiveFix(dir: string, declined: Set<string>): Fix | undefined {
    const skip = ({ transform, proposal }: Stage): boolean => {
      const identity = JSON.stringify([
        transform.name,
        proposal.title,
        proposal.edits.map((edit) => [edit.source.path, textOf(edit), edit.text]),
      ]);
      return declined.size === declined.add(identity).size;
    };
    for (const fix of this.session.preventiveFixes(dir, skip)) {
      if (!isWritable(fix, this.session.options)) continue;
      declined.delete([...declined].at(-1) ?? '');
      return fix;
    }
    return undefined;
  }

  #curedBy(fix: Fix, dirs: readonly string[]): string[] {
    const next = this.session.after(fix);
    return dirs.flatMap((dir) => {
      const left = new Map(next.findings(dir).map((finding) => [keyOf(finding), finding.severity]));
      return this.session
        .findings(dir)
        .filter((finding) => left.get(keyOf(finding)) !== finding.severity)
        .map(keyOf);
    });
  }

  #take(fix: Fix): void {
    for (const key of this.#curedBy(fix, fix.roots)) {
      if (!this.#cures.has(key)) this.#cures.set(key, fix);
      this.#verdicts.delete(key);
    }
    for (const dir of fix.roots) this.#settled.delete(dir);
    this.taken.push(fix);
    this.session = this.session.after(fix);
  }
}
