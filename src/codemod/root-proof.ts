import type { Root } from '../config/model.ts';
import { edgesOnlyOf, type Impact } from '../plan/impact/impact.ts';
import type { Analyses } from './analyses.ts';
import type { Rewritten } from './moves/deployments.ts';
import { changedMarks } from './proof/changed-marks.ts';
import { earlyFileReads } from './proof/early-file-reads.ts';
import { racingReads, riskyEarlyReads } from './proof/early-reads.ts';
import { blocksThatMayHaveMerged } from './proof/merged-keys.ts';
import { newDeferrals, newlyCreatedFirst } from './proof/new-waits.ts';
import { lostOrderings } from './proof/ordering.ts';
import { type ProviderRead, providerReads } from './proof/provider-reads.ts';
import {
  brokenReference,
  movedAway,
  narrowedInterface,
  newFailure,
  replacedUnseenModule,
  strandedImport,
} from './proof/regressions.ts';
import type { Ordering } from './transform.ts';

/** Why a draft is no fix: what it would do, as in "change aws_vpc.main". */
export interface Rejection {
  readonly effect: string;
  /** Where the effect is on the finding's own root: the same, with that root's name. */
  readonly effectForOthers?: string;
}

export interface RootProof extends Rewritten {
  /** Whether what the edit reaches, in its values or its order, may read a root variable or the workspace. */
  readonly readsInputs: boolean;
  readonly lost: readonly Ordering[];
  readonly earlyReads: readonly string[];
  /** As `racingReads`. */
  readonly races: readonly Ordering[];
  readonly deferrals: readonly Ordering[];
  /** As `newlyCreatedFirst`. */
  readonly createdFirst: readonly string[];
  /** As `changedMarks`. */
  readonly remarked: readonly string[];
  readonly providerReads: readonly ProviderRead[];
}

/** Whether two versions of one root deploy the same. It looks only as far as the edit between them reaches. */
export function compareRoots(before: Root, after: Root, analyses: Analyses, impact: Impact): RootProof | Rejection {
  const plans = [analyses.plan(before), analyses.plan(after, analyses.plan(before))] as const;
  const isLibrary = before.kind === 'library';
  const fault =
    brokenReference(before, after, impact) ??
    newFailure(...plans, analyses.deployed(before), impact) ??
    (isLibrary ? narrowedInterface(before.tree.module, after.tree.module) : undefined);
  // Against a module out of sight, all of a copy looks new.
  const refuse = (effect: string): Rejection => ({ effect: replacedUnseenModule(before.tree, after.tree) ?? effect });
  if (fault) return refuse(fault);

  const comparisons = analyses.compare(before, after, impact);
  const [difference] = comparisons.flatMap(({ differences }) => differences);
  if (difference) return refuse(difference.effect);
  const moves = comparisons.flatMap((comparison) => comparison.moves);
  if (isLibrary && moves.length > 0) return { effect: 'change addresses in a library, whose users are out of sight' };
  const stranded = strandedImport(after.tree.module, comparisons) ?? movedAway(after.tree, moves);
  if (stranded) return { effect: stranded };

  const lost = comparisons.flatMap((comparison) => lostOrderings(comparison, impact));
  const merged = comparisons.flatMap((each) => blocksThatMayHaveMerged(each.moves, each.before.evaluation));
  const [{ evaluation: was }, { evaluation: is }] = plans;
  const earlyReads = [...riskyEarlyReads(was, is, impact.order), ...comparisons.flatMap(earlyFileReads)];
  const readsInputs = comparisons.some((each) =>
    [each.before, each.after].some(({ evaluation }) => evaluation.inputsRead.size > 0),
  );
  const forAnyInputs = moves.length > 0 && !readsInputs ? comparisons : undefined;
  const dropsEdge = (): boolean =>
    impact.rewired?.some(([old, now]) => edgesOnlyOf(was.graph, old, is.graph, now).length > 0) ?? true;
  return {
    before,
    after,
    moves,
    merged,
    forAnyInputs,
    readsInputs: readsInputs || (is.inputsRead.size > 0 && dropsEdge()),
    lost,
    earlyReads,
    races: racingReads(was, is, impact),
    deferrals: newDeferrals(was, is, impact.order),
    createdFirst: newlyCreatedFirst(was, is, impact.order),
    remarked: comparisons.flatMap(changedMarks),
    providerReads: providerReads(analyses.deployed(before)),
  };
}
