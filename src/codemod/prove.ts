import type { Problem, Root } from '../config/model.ts';
import type { Workspace } from '../config/workspace.ts';
import type { Plan } from '../plan/check.ts';
import { TOO_LARGE } from '../plan/evaluation-error.ts';
import { impactOf } from '../plan/impact/impact.ts';
import { someOf } from '../wording.ts';
import type { Analyses } from './analyses.ts';
import type { Draft } from './draft.ts';
import type { FileChange, Fix, FixOptions } from './fix.ts';
import { type Settlement, settleMoves } from './moves/settle.ts';
import { orProblems } from './or-problems.ts';
import { editedBlocks } from './proof/edited-blocks.ts';
import { type VersionRemarks, versionRemarks } from './proof/engine-versions.ts';
import { assumptionsOnNewOutputs } from './proof/new-outputs.ts';
import { describeLosses } from './proof/ordering.ts';
import { assumptionsOnOtherInputs } from './proof/other-inputs.ts';
import { assumptionsOnReads } from './proof/provider-reads.ts';
import { lostComment } from './proof/regressions.ts';
import { referenceAtDestroy } from './proof/restricted-references.ts';
import { computedAddress } from './proof/static-addresses.ts';
import { instanceAddedInState } from './proof/stored-instances.ts';
import { assumptionsOnUnprovedBlocks } from './proof/unproved-blocks.ts';
import {
  assumptionsOnOuterModules,
  assumptionsOnPartialCheckout,
  assumptionsOnPrivateOverrides,
  assumptionsOnTwins,
  holdsForComputedSources,
} from './proof/unseen-users.ts';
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
  const unreadable: string[] = [];
  for (const [dir, declared] of dirs.flatMap((each) => base.variantsOf(each).map((one) => [each, one] as const))) {
    const before = orProblems(() => analyses.plan(base.root(dir, declared)));
    if ('problems' in before) {
      unreadable.push(label(dir));
      continue;
    }
    const proof = orProblems(() => proveRoot(before.evaluation.root, draft, analyses));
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
    (movesAnything ? undefined : instanceAddedInState(deployable, base, options));
  if (flaw) return { effect: flaw };

  const settlement = orProblems(() => settleMoves(base, draft.workspace, movesAnything ? deployable : [], options));
  if ('problems' in settlement) return stoppedBy(settlement.problems);
  if (unreadable.length > 0 && movesAnything) {
    settlement.holds.push(
      `The fix changes addresses, and ${someOf(unreadable)} may use the same code and cannot be read. Mend that first.`,
    );
  } else if (unreadable.length > 0) {
    settlement.assumptions.push(
      `it does no harm to ${someOf(unreadable)}, which may use the same code and cannot be read`,
    );
  }
  const widened = orProblems(() => proofs.flatMap((proof) => assumptionsOnNewOutputs(proof, base, options)));
  if ('problems' in widened) return stoppedBy(widened.problems);
  settlement.assumptions.push(...widened, ...assumptionsOnTwins(base, edited), ...assumptionsOnUnprovedBlocks(blocks));
  const proved = proofs.map(({ before }) => before);
  const needsState = movesAnything && options.deployment !== 'undeployed';
  settlement.assumptions.push(...assumptionsOnPrivateOverrides(base, edited, proved, needsState));
  if (movesAnything) {
    settlement.holds.push(...holdsForComputedSources(base, edited, proved, options));
    settlement.assumptions.push(...assumptionsOnPartialCheckout(base, edited, proved));
    if (needsState) settlement.assumptions.push(...assumptionsOnOuterModules(base, edited));
  }
  if (settlement.holds.length === 0) {
    const readers = deployable.filter(({ readsInputs }) => readsInputs);
    const doubts = orProblems(() => assumptionsOnOtherInputs(readers, movesAnything, base, options));
    if ('problems' in doubts) return stoppedBy(doubts.problems);
    settlement.assumptions.push(...doubts);
  }
  const proposals = draft.stages.map(({ proposal }) => proposal);
  const versions = versionRemarks(proved, proposals, settlement, blocks);
  if ('effect' in versions) return versions;
  const fix = assemble(base, draft, proofs, settlement, options, { roots: dirs, versions });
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

function proveRoot(before: Root, draft: Draft, analyses: Analyses): RootProof | Rejection {
  const after = draft.workspace.root(before.dir, before.declared);
  const known = rootProofs.get(after) ?? new WeakMap<Plan, RootProof | Rejection>();
  const plan = analyses.plan(before);
  const proof = known.get(plan) ?? compareRoots(before, after, analyses, impactOf(before, after));
  rootProofs.set(after, known.set(plan, proof));
  if ('effect' in proof) return proof;
  const undeclared = proof.lost.find((ordering) => !draft.stages.some(({ proposal }) => proposal.releases?.(ordering)));
  return undeclared ? { effect: `stop ${undeclared.waiter} waiting for ${undeclared.target}` } : proof;
}

function changesOf(base: Workspace, texts: ReadonlyMap<string, string>): FileChange[] {
  return [...texts]
    .map(([path, after]) => ({ path, before: base.source(path)?.text, after }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

function assemble(
  base: Workspace,
  draft: Draft,
  proofs: readonly RootProof[],
  settlement: Settlement,
  options: FixOptions,
  { roots, versions }: { readonly roots: readonly string[]; readonly versions: VersionRemarks },
): Fix | Rejection {
  const proposals = draft.stages.map(({ proposal }) => proposal);
  const [stage] = draft.stages;
  const at = stage?.proposal.edits[0];
  if (!stage || !at) return { effect: 'edit nothing' };

  const lost = proofs.flatMap((proof) => proof.lost);
  const notes = [
    ...proposals.flatMap((proposal) => proposal.notes ?? []),
    ...(lost.length > 0 ? [`${describeLosses(lost)}.`] : []),
    ...versions.notes,
  ];

  const changes = changesOf(base, new Map([...draft.texts, ...settlement.texts]));
  const providerReads = proofs.flatMap((proof) => proof.providerReads);
  const earlyReads = proofs.flatMap((proof) => proof.earlyReads);
  const remarked = proofs.flatMap((proof) => proof.remarked);
  const assumptions = [
    ...proposals.flatMap(({ assumption }) => assumption ?? []),
    ...(earlyReads.length > 0 ? [`${someOf(earlyReads)} can be read while planning, before anything is created`] : []),
    ...(remarked.length > 0
      ? [`${someOf(remarked)} may become sensitive or cease to be, which plans an update in place`]
      : []),
    ...assumptionsOnReads(
      providerReads,
      changes.map(({ path }) => path),
      base.repository,
    ),
    ...settlement.assumptions,
    ...versions.assumptions,
  ];
  const unlock =
    assumptions.length > 0 && settlement.holds.length === 0 && !options.unsafe
      ? [`If that is so, run \`${options.rerun(['--unsafe'])}\`.`]
      : [];
  return {
    transform: stage.transform.name,
    title: [...new Set(proposals.map(({ title }) => title))].join(', then '),
    at,
    status: settlement.holds.length > 0 ? 'needs-state' : assumptions.length > 0 ? 'unsafe' : 'safe',
    holds: [
      ...new Set([
        ...settlement.holds,
        ...assumptions.map((assumption) => `The fix assumes that ${assumption}.`),
        ...unlock,
      ]),
    ],
    notes: [...new Set(notes)],
    warnings: [...new Set(settlement.warnings)],
    addressChanges: [...new Map(settlement.addressChanges.map((change) => [JSON.stringify(change), change])).values()],
    changes,
    roots,
    workspace: settlement.workspace,
  };
}
