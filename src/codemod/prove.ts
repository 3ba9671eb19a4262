import type { Problem, Root } from '../config/model.ts';
import type { Workspace } from '../config/workspace.ts';
import type { Plan } from '../plan/check.ts';
import { TOO_LARGE } from '../plan/evaluation-error.ts';
import { impactOf } from '../plan/impact/impact.ts';
import type { Analyses } from './analyses.ts';
import { assembleFix } from './assemble-fix.ts';
import type { Draft } from './draft.ts';
import type { Fix, FixOptions } from './fix.ts';
import { settleMoves } from './moves/settle.ts';
import { orProblems } from './or-problems.ts';
import { editedBlocks } from './proof/edited-blocks.ts';
import { versionRemarks } from './proof/engine-versions.ts';
import { assumptionsOnNewOutputs } from './proof/new-outputs.ts';
import { assumptionsOnOtherInputs } from './proof/other-inputs.ts';
import { lostComment } from './proof/regressions.ts';
import { referenceAtDestroy } from './proof/restricted-references.ts';
import { computedAddress } from './proof/static-addresses.ts';
import { harmInState } from './proof/stored-instances.ts';
import { assumptionsOnUnprovedBlocks } from './proof/unproved-blocks.ts';
import { type BrokenCaller, doubtsAboutUnseenUsers } from './proof/unseen-users.ts';
import { compareRoots, type Rejection, type RootProof } from './root-proof.ts';

/** By the rewritten root, then the plan of the original. Drafts for different callers of a module agree on all the others. */
const rootProofs = new WeakMap<Root, WeakMap<Plan, RootProof | Rejection>>();

/** Proves a draft against every root and library that uses a file that it changes. */
export function prove(
  base: Workspace,
  draft: Draft,
  analyses: Analyses,
  options: FixOptions,
  first: string,
): Fix | Rejection {
  const label = (dir: string): string => base.repository.disk.label(dir);
  const edited = [...draft.texts.keys()].filter((path) => base.source(path));
  const dirs = [...new Set([first, ...edited.flatMap((path) => base.callersOf(path))])];
  const proofs: RootProof[] = [];
  const unreadable: BrokenCaller[] = [];
  for (const [dir, declared] of dirs.flatMap((each) => base.variantsOf(each).map((one) => [each, one] as const))) {
    const before = orProblems(() => analyses.plan(base.root(dir, declared)));
    if ('problems' in before) {
      unreadable.push({ dir, problems: before.problems });
      continue;
    }
    const proof = orProblems(() => proveRoot(before, draft, analyses));
    if ('moves' in proof) {
      proofs.push(proof);
      continue;
    }
    const { effect } = 'problems' in proof ? stoppedBy(proof.problems) : proof;
    const inRoot = `${effect} in ${label(dir)}`;
    return dir === first ? { effect, effectForOthers: inRoot } : { effect: inRoot };
  }
  const blocks = editedBlocks(base, draft.workspace, edited);
  const movesAnything = proofs.some(({ moves }) => moves.length > 0);
  const deployable = proofs.filter(({ before }) => before.kind === 'root');
  const flaw =
    lostComment(base, draft.workspace, edited) ??
    computedAddress(blocks) ??
    referenceAtDestroy(blocks) ??
    (movesAnything ? undefined : harmInState(deployable, base, options));
  if (flaw) return { effect: flaw };

  const settlement = orProblems(() => settleMoves(base, draft.workspace, movesAnything ? deployable : [], options));
  if ('problems' in settlement) return stoppedBy(settlement.problems);
  const widened = orProblems(() => proofs.flatMap((proof) => assumptionsOnNewOutputs(proof, base, options)));
  if ('problems' in widened) return stoppedBy(widened.problems);
  const proved = proofs.map(({ before }) => before);
  const unseen = doubtsAboutUnseenUsers(base, { edited, proved, unreadable, movesAnything }, options);
  settlement.holds.push(...unseen.holds);
  settlement.obstacles.push(...unseen.obstacles);
  settlement.assumptions.push(...unseen.assumptions, ...widened, ...assumptionsOnUnprovedBlocks(blocks));
  if (settlement.holds.length === 0) {
    const readers = deployable.filter(({ readsInputs }) => readsInputs);
    const doubts = orProblems(() => assumptionsOnOtherInputs(readers, movesAnything, base, options));
    if ('problems' in doubts) return stoppedBy(doubts.problems);
    settlement.assumptions.push(...doubts);
  }
  const proposals = draft.stages.map(({ proposal }) => proposal);
  const versions = versionRemarks(proved, proposals, settlement, blocks);
  if ('effect' in versions) return versions;
  const fix = assembleFix(base, draft, { roots: dirs, proofs, settlement, versions }, options);
  if ('effect' in fix || settlement.texts.size === 0) return fix;
  return harmOfMovedBlocks(deployable, fix.workspace, analyses) ?? fix;
}

/** They are written after the comparison, and a root may hash the file that takes them. */
function harmOfMovedBlocks(
  proofs: readonly RootProof[],
  settled: Workspace,
  analyses: Analyses,
): Rejection | undefined {
  const comparisons = orProblems(() =>
    proofs.flatMap(({ after }) => analyses.compare(after, settled.root(after.dir, after.declared))),
  );
  if ('problems' in comparisons) return stoppedBy(comparisons.problems);
  const [difference] = comparisons.flatMap(({ differences }) => differences);
  return difference && { effect: difference.effect };
}

function stoppedBy([problem]: readonly Problem[]): Rejection {
  const isLimit = problem?.message === TOO_LARGE;
  return { effect: isLimit ? 'take too much evaluation to prove' : `leave a problem (${problem?.message})` };
}

function proveRoot(plan: Plan, draft: Draft, analyses: Analyses): RootProof | Rejection {
  const before = plan.evaluation.root;
  const after = draft.workspace.root(before.dir, before.declared);
  let proof = rootProofs.get(after)?.get(plan);
  if (!proof) {
    proof = compareRoots(before, after, analyses, impactOf(before, after));
    rootProofs.set(after, (rootProofs.get(after) ?? new WeakMap()).set(plan, proof));
  }
  if ('effect' in proof) return proof;
  const undeclared = proof.lost.find((ordering) => !draft.stages.some(({ proposal }) => proposal.releases?.(ordering)));
  return undeclared ? { effect: `stop ${undeclared.waiter} waiting for ${undeclared.target}` } : proof;
}
