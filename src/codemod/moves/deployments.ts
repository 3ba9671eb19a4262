import { deploymentSign } from '../../config/deployment.ts';
import type { Root } from '../../config/model.ts';
import type { Workspace } from '../../config/workspace.ts';
import { hasKnownKeys, staticAddress } from '../../plan/address.ts';
import type { FixOptions } from '../fix.ts';
import { compareForAnyInputs } from '../proof/any-inputs.ts';
import type { Comparison, Move } from '../proof/compare.ts';
import { blockOf } from '../proof/snapshot.ts';
import { type Deployment, deploymentOf, type KnownMove } from './from-state.ts';
import { movesWithValuesOf } from './state-values.ts';

/** One root that a fix touches, with the moves that its own inputs give. */
export interface Rewritten {
  readonly before: Root;
  readonly after: Root;
  readonly moves: readonly Move[];
  /** As `blocksThatMayHaveMerged`. */
  readonly merged: readonly string[];
  /** The comparisons that gave the moves, if they read no input. */
  readonly forAnyInputs: readonly Comparison[] | undefined;
}

/** What is known of a root's deployments: the moves in each, that there is none, or why they are out of sight. */
export type Sight =
  | { readonly kind: 'seen'; readonly deployments: readonly Deployment[]; readonly areEmpty?: boolean }
  | { readonly kind: 'undeployed' }
  | { readonly kind: 'without-state'; readonly sign: string | undefined }
  | { readonly kind: 'hidden'; readonly reasons: readonly string[] };

const RETRY = 'Apply any pending changes, pass the variables that it was deployed with (--var-file), and run again.';
const RETRY_DECLARED = 'Apply any pending changes, give the root its var_files in .tffix.hcl, and run again.';
const RETRY_EACH = 'Apply any pending changes, give each environment its var_files in .tffix.hcl, and run again.';

export function sightOf(workspace: Workspace, root: Rewritten, options: FixOptions): Sight {
  const { before } = root;
  const deployment = statedDeployment(before, workspace, options);
  const isDeclaredUndeployed = deployment === 'undeployed';
  // Only what holds for any inputs is plain from the code: another workspace or var file may give other keys.
  const general = generalComparisons(root, options);
  forAnyInputs.set(root, general);
  const plain = plainMoves(general);
  if (plain?.length === 0) return { kind: 'seen', deployments: [deploymentOf(general, [])] };
  const { states, problems } =
    plain && !isDeclaredUndeployed ? { states: [], problems: [] } : options.states.statesOf(workspace, before);
  if (plain && (!isDeclaredUndeployed || states.length > 0))
    return { kind: 'seen', deployments: [deploymentOf(general, plain)] };

  const touched = touchedBlocks(root.moves, general);
  const reading = { workspace, before, after: root.after, states, touched, catalog: options.catalog };
  const deployments: Deployment[] = [];
  const isAlone = workspace.named.length === 1 && workspace.named[0] === before.dir;
  const retry = states.length > 1 ? RETRY_EACH : isAlone ? RETRY : RETRY_DECLARED;
  const reasons = [...problems];
  for (const state of states) {
    const result = movesWithValuesOf(state, reading);
    if ('phrase' in result) reasons.push(`In ${state.label}, ${result.phrase}.`, result.remedy ?? retry);
    else deployments.push(result);
  }
  if (states.length > 0 && reasons.length === 0) {
    return { kind: 'seen', deployments, areEmpty: states.every(({ instances }) => instances.length === 0) };
  }
  if (isDeclaredUndeployed) return { kind: 'undeployed' };
  if (reasons.length > 0) return { kind: 'hidden', reasons };

  const sign = deploymentSign(workspace, before);
  return sign || deployment ? { kind: 'without-state', sign } : { kind: 'undeployed' };
}

/**
 * The fixes for different callers of a module share their proofs of all the others. Only those that move instances are
 * kept, since each holds two evaluations for as long as its root lives.
 */
const forAnyInputs = new WeakMap<Rewritten, readonly Comparison[]>();

export function generalComparisons(root: Rewritten, { catalog }: Pick<FixOptions, 'catalog'>): readonly Comparison[] {
  return root.forAnyInputs ?? forAnyInputs.get(root) ?? compareForAnyInputs(root, catalog);
}

/** `--undeployed` speaks only of the roots that the run is about. */
export function isInReachOfFlag({ dir }: Root, workspace: Workspace, { affectedRoots }: FixOptions): boolean {
  return affectedRoots?.includes(dir) ?? workspace.isNamed(dir);
}

/** What the command line, or else `.tffix.hcl`, says of a root. */
export function statedDeployment(root: Root, workspace: Workspace, options: FixOptions): FixOptions['deployment'] {
  const { declared } = root;
  const isBeyondFlag = options.deployment === 'undeployed' && !isInReachOfFlag(root, workspace, options);
  const deployment = isBeyondFlag ? undefined : options.deployment;
  if (deployment || declared?.deployed === undefined) return deployment;
  return declared.deployed ? 'deployed' : 'undeployed';
}

export function rootName({ repository }: Workspace, { dir }: Root): string {
  const label = repository.disk.label(dir);
  return label === '.' ? 'this root' : label;
}

function plainMoves(comparisons: readonly Comparison[]): KnownMove[] | undefined {
  const moves = comparisons
    .flatMap((comparison) => comparison.moves)
    .map(({ from, after }) => ({ from, to: after.address }));
  const isProved = comparisons.every(({ differences }) => differences.length === 0);
  return isProved && moves.every(({ from, to }) => hasKnownKeys(from) && hasKnownKeys(to)) ? moves : undefined;
}

/** The static addresses of the blocks whose keys change with the inputs at hand, or may with others. */
function touchedBlocks(moves: readonly Move[], general: readonly Comparison[]): Set<string> {
  const moved = [...moves, ...general.flatMap((comparison) => comparison.moves)].map(({ before }) => before);
  const differing = general.flatMap(({ differences }) => differences.flatMap(({ before }) => before ?? []));
  // An instance that stands for many differs as a whole when the keys of its block, or of a module around it, do.
  const generic = differing.flatMap(({ address }) =>
    address.flatMap(({ key }, depth) => (key?.kind === 'opaque' ? [staticAddress(address.slice(0, depth + 1))] : [])),
  );
  return new Set([...moved.map(blockOf), ...generic]);
}
