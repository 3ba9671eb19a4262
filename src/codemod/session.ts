import type { Declaration, Problem, Root } from '../config/model.ts';
import type { Workspace } from '../config/workspace.ts';
import { withoutKeys } from '../plan/address.ts';
import type { Plan } from '../plan/check.ts';
import { type Finding, originsOf } from '../plan/finding.ts';
import { Analyses } from './analyses.ts';
import { type Draft, emptyDraft, extendDraft, type Stage } from './draft.ts';
import type { Fix, FixOptions } from './fix.ts';
import { orProblems } from './or-problems.ts';
import { prove } from './prove.ts';
import { rankedProposals } from './ranking.ts';
import type { Rejection } from './root-proof.ts';
import { isIgnored, shownFindings } from './shown-findings.ts';
import type { Context } from './transform.ts';

/** A draft that is no fix. */
export interface Attempt extends Rejection {
  readonly transform: string;
  /** Whether it removes the finding, and so was refused by the proof. */
  readonly cures: boolean;
  /** Whether a transform of the rank `moves` had a part in it. */
  readonly seeksMoves: boolean;
}

/** A finding may take several edits, as where two functions in a row each lose the keys. */
const MOST_STAGES = 4;
const MOST_DRAFTS = 80;

/** The fixes that can be had in one version of a workspace. It never changes: taking a fix gives a new session. */
export class Session {
  readonly workspace: Workspace;
  readonly options: FixOptions;
  readonly #analyses: Analyses;

  constructor(workspace: Workspace, options: FixOptions, analyses = new Analyses(options.catalog)) {
    this.workspace = workspace;
    this.options = options;
    this.#analyses = analyses;
  }

  /** The fix must have come from this session. */
  after(fix: Fix): Session {
    return new Session(fix.workspace, this.options, this.#analyses);
  }

  /** The first plan of a root, or why there can be none. In its first environment, unless told. */
  plan(dir: string, declared?: Declaration): Plan | { readonly problems: readonly Problem[] } {
    return this.#planIn(this.workspace, dir, declared);
  }

  /** The first plans of a root in all its environments, or why one of them has none. */
  plans(dir: string): Plan[] | { readonly problems: readonly Problem[] } {
    const { workspace } = this;
    return orProblems(() => workspace.variantsOf(dir).map((each) => this.#analyses.plan(workspace.root(dir, each))));
  }

  /** What a first plan of a root stops at, in any environment, ignored or not. A broken root has nothing. */
  failures(dir: string): Finding[] {
    const plans = this.plans(dir);
    return 'problems' in plans ? [] : plans.flatMap(({ findings }) => findings).filter(({ blocked }) => !blocked);
  }

  /** What a user is shown for a root, in all its environments. */
  findings(dir: string): Finding[] {
    const plans = this.plans(dir);
    return 'problems' in plans ? [] : shownFindings(plans, this.options);
  }

  /** Whether this session, or one that it shares its origin with, has planned a root. @internal */
  hasPlanned(dir: string): boolean {
    return this.#analyses.hasPlanned(dir);
  }

  /** Frees what is kept about a root. */
  release(dir: string): void {
    for (const root of this.#rootsIn(dir)) this.#analyses.forget(root);
    this.workspace.release(dir);
  }

  /** Frees what is kept about the versions of roots that a fix replaces, apart from those of `start`. @internal */
  retire(fix: Fix, start: Session): void {
    const next = this.after(fix);
    // Loading a root after another's modules are discarded would bring them back.
    const versions = fix.roots.map((dir) => ({
      current: this.#rootsIn(dir),
      kept: [...start.#rootsIn(dir), ...next.#rootsIn(dir)],
    }));
    for (const { current, kept } of versions) {
      for (const root of current.filter((each) => !kept.includes(each))) {
        this.#analyses.forget(root);
        this.workspace.discard(root, kept);
      }
    }
  }

  /** Frees what only a search for fixes needs. @internal */
  endSearch(): void {
    this.#analyses.forgetDeployments();
  }

  /** The fixes for a finding, best first, each proved only when it is asked for, among the attempts that failed. */
  *fixesFor(finding: Finding, transforms = this.options.transforms): Iterable<Fix | Attempt> {
    const { dir, declared } = finding.root;
    const seen = new Set<string>();
    let frontier: [Draft, Finding][] = [[emptyDraft(this.workspace), finding]];
    for (let stage = 0; stage < MOST_STAGES && frontier.length > 0; stage++) {
      const unfinished: [Draft, Finding][] = [];
      for (const [draft, remaining] of frontier) {
        if (stage > 0 && !this.#buildsTheSame(draft, finding.root)) continue;
        const context = this.#context(draft.workspace, dir, declared);
        for (const next of context ? rankedProposals(transforms, remaining, context) : []) {
          if (seen.size >= MOST_DRAFTS) return;
          const extended = extendDraft(draft, next);
          const identity = JSON.stringify([...(extended?.texts ?? [])].sort());
          if (!extended || seen.has(identity)) continue;
          seen.add(identity);
          const plan = this.#planIn(extended.workspace, dir, declared);
          const left = 'problems' in plan ? undefined : plan.findings.find((other) => isStill(finding, other));
          if (left) unfinished.push([extended, left]);
          yield left ? attemptOf(extended, { effect: 'leave the failure' }, false) : this.#prove(extended, dir);
        }
      }
      frontier = unfinished.toSorted(([, a], [, b]) => originsOf(a).length - originsOf(b).length);
    }
  }

  /** For `--preventive`: the changes to a root where nothing fails yet. `skip` passes over a proposal before its proof. */
  *preventiveFixes(dir: string, skip: (stage: Stage) => boolean): Iterable<Fix> {
    for (const { result } of this.preventiveResults(dir, skip)) {
      if (result && 'status' in result && !this.#curesIgnored(result)) yield result;
    }
  }

  /** What each preventive proposal comes to. One that is skipped, changes nothing or may not be applied has no result. */
  *preventiveResults(dir: string, skip: (stage: Stage) => boolean): Iterable<{ stage: Stage; result?: Fix | Attempt }> {
    const context = this.#context(this.workspace, dir);
    for (const transform of this.options.transforms) {
      for (const proposal of (context && transform.prevent?.(context)) ?? []) {
        const stage = { transform, proposal };
        const draft = skip(stage) ? undefined : extendDraft(emptyDraft(this.workspace), stage);
        yield { stage, result: draft && this.#prove(draft, dir) };
      }
    }
  }

  #rootsIn(dir: string): Root[] {
    const roots = this.workspace
      .variantsOf(dir)
      .map((declared) => orProblems(() => this.workspace.root(dir, declared)));
    return roots.filter((root) => 'tree' in root);
  }

  #curesIgnored(fix: Fix): boolean {
    const ignoredIn = (session: Session, dir: string): number => session.failures(dir).filter(isIgnored).length;
    return fix.roots.some((dir) => ignoredIn(this.after(fix), dir) < ignoredIn(this, dir));
  }

  #planIn(workspace: Workspace, dir: string, declared?: Declaration): Plan | { readonly problems: readonly Problem[] } {
    const earlier = workspace === this.workspace ? undefined : this.#planIn(this.workspace, dir, declared);
    const basis = earlier && 'findings' in earlier ? earlier : undefined;
    return orProblems(() => this.#analyses.plan(workspace.root(dir, declared), basis));
  }

  #prove(draft: Draft, dir: string): Fix | Attempt {
    const result = prove(this.workspace, draft, this.#analyses, this.options, dir);
    return 'effect' in result ? attemptOf(draft, result, true) : result;
  }

  /** A draft that already changes the deployment is not worth building on. */
  #buildsTheSame(draft: Draft, { dir, declared }: Root): boolean {
    const comparisons = orProblems(() =>
      this.#analyses.compare(this.workspace.root(dir, declared), draft.workspace.root(dir, declared)),
    );
    return Array.isArray(comparisons) && comparisons.every(({ differences }) => differences.length === 0);
  }

  #plansUsing(workspace: Workspace, path: string): Plan[] {
    const plans: Plan[] = [];
    for (const caller of workspace.callersOf(path)) {
      for (const declared of workspace.variantsOf(caller)) {
        const plan = this.#planIn(workspace, caller, declared);
        if ('findings' in plan) plans.push(plan);
      }
    }
    return plans;
  }

  #context(workspace: Workspace, dir: string, declared?: Declaration): Context | undefined {
    const plan = this.#planIn(workspace, dir, declared);
    if ('problems' in plan) return undefined;
    const { root } = plan.evaluation;
    const analyses = this.#analyses;
    return {
      workspace,
      root,
      plan,
      get deployed() {
        return analyses.deployed(root);
      },
      plansUsing: (path) => this.#plansUsing(workspace, path),
      hasIgnoredFinding: (block) => plan.findings.some((finding) => finding.block === block && isIgnored(finding)),
      preventive: this.options.preventive === true,
      vendor: this.options.vendor === true,
      options: this.options.transformOptions ?? {},
    };
  }
}

function attemptOf({ stages }: Draft, rejection: Rejection, cures: boolean): Attempt {
  const seeksMoves = stages.some(({ transform }) => transform.rank === 'moves');
  return { ...rejection, transform: stages[0]?.transform.name ?? '', cures, seeksMoves };
}

/** Whether a finding after an edit is the one from before, or what is left of it under a new key of its module. */
function isStill(original: Finding, other: Finding): boolean {
  if (other.staticAddress !== original.staticAddress) return false;
  const subjects = new Set(originsOf(original).map(({ subject }) => subject));
  const sharesCause = originsOf(other).some(({ subject }) => subjects.has(subject));
  if (other.address === original.address) return sharesCause || other.severity === 'error' || other.blocked;
  const isRenamed = !original.module.evaluation
    .instancesOf(original.module.node)
    .some(({ id }) => id === other.module.id);
  // A cause inside the module is renamed with it.
  const keyless = new Set([...subjects].map(withoutKeys));
  return isRenamed && originsOf(other).some(({ subject }) => keyless.has(withoutKeys(subject)));
}
