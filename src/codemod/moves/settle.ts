import { join } from 'node:path';
import { deploymentSign } from '../../config/deployment.ts';
import type { Root } from '../../config/model.ts';
import type { State } from '../../config/state.ts';
import type { Workspace } from '../../config/workspace.ts';
import { formatAddress, hasKnownKeys } from '../../plan/address.ts';
import type { AddressChange, FixOptions } from '../fix.ts';
import { compareByCases } from '../proof/cases.ts';
import { type Comparison, type Move, sideOf } from '../proof/compare.ts';
import { nameSome } from '../proof/ordering.ts';
import { blockOf } from '../proof/snapshot.ts';
import { chainMoves } from './chains.ts';
import { type Deployment, deploymentOf, type KnownMove, movesInState } from './from-state.ts';
import { withMovedBlocks } from './moved-blocks.ts';
import { statementsIn } from './statements.ts';

/** One root that a fix touches, with the moves that its own inputs give. */
export interface Rewritten {
  readonly before: Root;
  readonly after: Root;
  readonly moves: readonly Move[];
  /** As `blocksThatMayHaveMerged`. */
  readonly merged: readonly string[];
}

/** What it takes for a fix that changes addresses to leave every deployment as it is. */
export interface Settlement {
  /** The files with the `moved` blocks. */
  readonly texts: Map<string, string>;
  readonly addressChanges: AddressChange[];
  /** Why the fix needs state. */
  readonly holds: string[];
  readonly assumptions: string[];
  readonly warnings: string[];
  /** Whether a `moved` block reaches into a third-party module, which takes a newer engine. */
  crossesPackages: boolean;
}

export function settleMoves(
  base: Workspace,
  rewritten: Workspace,
  roots: readonly Rewritten[],
  options: FixOptions,
): Settlement {
  const settlement: Settlement = {
    texts: new Map(),
    addressChanges: [],
    holds: [],
    assumptions: [],
    warnings: [],
    crossesPackages: false,
  };
  // Terragrunt units that deploy one module share its moved blocks.
  for (const dir of new Set(roots.map(({ after }) => after.tree.module.dir))) {
    const sharing = roots.filter(({ after }) => after.tree.module.dir === dir);
    const deployments = sharing.flatMap((root) => deploymentsOf(base, root, options, settlement));
    const tree = sharing[0]?.after.tree;
    if (!tree) continue;
    const blocks = chainMoves(deployments, statementsIn(tree));
    const label = base.repository.disk.label(dir);
    if (typeof blocks === 'string') {
      settlement.holds.push(
        `No moved blocks can serve ${label}: ${blocks}. Move the instances with \`terraform state mv\`, or make the change by hand.`,
      );
    } else if (blocks.length > 0) {
      const file = withMovedBlocks(rewritten, tree.module, blocks);
      if (file) settlement.texts.set(...file);
      else settlement.holds.push(`${label} needs moved blocks, and tffix may not edit its moved.tf.`);
      settlement.crossesPackages ||= blocks.some(
        ({ from }) =>
          from.length > 1 && tree.children.get(from[0]?.name.replace('module.', '') ?? '')?.origin !== 'local',
      );
    }
  }
  return settlement;
}

function deploymentsOf(
  workspace: Workspace,
  root: Rewritten,
  options: FixOptions,
  settlement: Settlement,
): Deployment[] {
  const { before, after, moves, merged } = root;
  const label = workspace.repository.disk.label(before.dir);
  const record = (known: readonly KnownMove[], covered: boolean): void => {
    const changes = known.map(({ from, to }) => ({
      root: before.dir,
      from: formatAddress(from),
      to: formatAddress(to),
      covered,
    }));
    settlement.addressChanges.push(...changes);
  };

  // Only what holds for any inputs is plain from the code: another workspace or var file may give other keys.
  const general = compareByCases(sideOf(before, options.catalog, { kind: 'deployed', anyInputs: true }), after);
  const plain = plainMoves(general);
  const { states, problems } =
    plain?.length === 0 ? { states: [], problems: [] } : options.states.statesOf(workspace, before);
  if (plain && states.length === 0) {
    record(plain, options.deployment !== 'undeployed');
    return options.deployment === 'undeployed' ? [] : [deploymentOf(general, plain)];
  }

  const touched = new Set([
    ...[...moves, ...general.flatMap((comparison) => comparison.moves)].map((move) => blockOf(move.before)),
    ...general.flatMap(({ differences }) =>
      differences.flatMap((difference) =>
        difference.before?.kind === 'instance' && !difference.after ? [blockOf(difference.before)] : [],
      ),
    ),
  ]);
  const results = states.map((state) => ({ state, result: inState(workspace, root, state, touched, options) }));
  const deployments = results.flatMap(({ result }) => (typeof result === 'string' ? [] : [result]));
  const doubts = results.flatMap(({ state, result }) =>
    typeof result === 'string' ? [`In ${state.label}, ${result}.`] : [],
  );
  if (plain) {
    record(plain, true);
    return [deploymentOf(general, plain)];
  }
  if (states.length > 0 && problems.length + doubts.length === 0) {
    record(
      deployments.flatMap((deployment) => deployment.moves),
      true,
    );
    return deployments;
  }

  record(
    moves.map(({ from, after: { address } }) => ({ from, to: address })),
    false,
  );
  const sign = options.deployment === 'deployed' ? 'you passed --deployed' : signOf(workspace, before);
  const pull = `\`${options.rerun(['--state', 'pull'])}\``;
  if (options.deployment !== 'undeployed' && problems.length + doubts.length > 0) {
    const advice =
      doubts.length > 0
        ? ['Apply any pending changes, pass the variables that it was deployed with (--var-file), and run again.']
        : [];
    settlement.holds.push(...problems, ...doubts, ...advice);
  } else if (options.deployment !== 'undeployed' && sign) {
    settlement.holds.push(
      `The fix changes addresses, and ${label} may be deployed: ${sign}. Run ${pull} to write it with moved blocks, or add --undeployed if nothing is deployed.`,
    );
  } else {
    if (merged.length > 0)
      settlement.assumptions.push(
        `the values that ${nameSome(merged)} loops over are all different, since a set merged duplicates and a map does not`,
      );
    if (!options.deployment && moves.length > 0) {
      settlement.warnings.push(
        `${label} shows no sign of a deployment, so its addresses change without moved blocks. If it is deployed, undo the fix and run ${pull}.`,
      );
    }
  }
  return [];
}

function signOf(workspace: Workspace, root: Root): string | undefined {
  const sign = deploymentSign(workspace, root);
  return sign && `it has ${sign}`;
}

function plainMoves(comparisons: readonly Comparison[]): KnownMove[] | undefined {
  const moves = comparisons
    .flatMap((comparison) => comparison.moves)
    .map(({ from, after }) => ({ from, to: after.address }));
  const isProved = comparisons.every(({ differences }) => differences.length === 0);
  return isProved && moves.every(({ from, to }) => hasKnownKeys(from) && hasKnownKeys(to)) ? moves : undefined;
}

/** A state is tried with the var file named after it, if there is one. A wrong guess matches no keys, and so does no harm. */
function inState(
  workspace: Workspace,
  { before, after }: Rewritten,
  state: State,
  touched: ReadonlySet<string>,
  { catalog }: FixOptions,
): Deployment | string {
  const isNamesake = (file: string): boolean =>
    [`${state.name}.tfvars`, `${state.name}.tfvars.json`].includes(file.split('/').at(-1) ?? '');
  const varFile = before.files.list(before.dir)?.find((file) => isNamesake(file) && !file.startsWith('.'));
  const withVars = (root: Root): Root => (varFile ? workspace.withVarFile(root, join(before.dir, varFile)) : root);
  const result = movesInState({ before: withVars(before), after: withVars(after) }, state, touched, catalog);
  return typeof result === 'string' && varFile ? movesInState({ before, after }, state, touched, catalog) : result;
}
