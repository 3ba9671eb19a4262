import type { ModuleNode } from '../../config/model.ts';
import type { Workspace } from '../../config/workspace.ts';
import { type Address, formatAddress } from '../../plan/address.ts';
import { someOf } from '../../wording.ts';
import type { AddressChange, FixOptions } from '../fix.ts';
import { chainMoves } from './chains.ts';
import { type Rewritten, rootName, sightOf, statedDeployment } from './deployments.ts';
import type { Deployment } from './from-state.ts';
import { type MissingState, missingStateHolds } from './missing-state.ts';
import { withMovedBlocks } from './moved-blocks.ts';
import { statementsIn } from './statements.ts';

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
  // The environments of a root, and Terragrunt units that deploy one module, share its moved blocks.
  const byModule = new Map<string, Rewritten[]>();
  for (const root of roots) {
    const { dir } = root.after.tree.module;
    byModule.set(dir, [...(byModule.get(dir) ?? []), root]);
  }
  const missing: MissingState[] = [];
  for (const sharing of byModule.values()) {
    const deployments = sharing.flatMap((root) => deploymentsOf(base, root, options, settlement, missing));
    const root = sharing[0]?.after;
    if (!root || deployments.every(({ moves }) => moves.length === 0)) continue;
    const blocks = chainMoves(deployments, statementsIn(root.tree));
    const label = rootName(base, root);
    if (typeof blocks === 'string') {
      const advice = 'Make the change by hand, and move the instances of each state with `terraform state mv`.';
      settlement.holds.push(`No moved blocks can serve ${label}: ${blocks}. ${advice}`);
    } else if (blocks.length > 0) {
      const file = withMovedBlocks(rewritten, root.tree.module, blocks);
      if (file) settlement.texts.set(...file);
      else settlement.holds.push(`The fix needs moved blocks in ${label}, whose moved.tf may not be edited.`);
      settlement.crossesPackages ||= blocks.some(({ from }) => entersPackage(root.tree, from));
    }
  }
  settlement.holds.unshift(...missingStateHolds(missing, base, options));
  return settlement;
}

function deploymentsOf(
  workspace: Workspace,
  root: Rewritten,
  options: FixOptions,
  settlement: Settlement,
  missing: MissingState[],
): readonly Deployment[] {
  const sight = sightOf(workspace, root, options);
  const covered = sight.kind === 'seen';
  const moves = covered
    ? sight.deployments.flatMap((deployment) => deployment.moves)
    : root.moves.map(({ from, after }) => ({ from, to: after.address }));
  for (const { from, to } of moves) {
    settlement.addressChanges.push({
      root: root.before.dir,
      from: formatAddress(from),
      to: formatAddress(to),
      covered,
    });
  }
  if (covered) return sight.deployments;
  if (sight.kind === 'hidden') settlement.holds.push(...sight.reasons);
  if (sight.kind === 'without-state') missing.push({ root: root.before, sign: sight.sign });
  if (sight.kind !== 'undeployed') return [];
  if (root.merged.length > 0) {
    settlement.assumptions.push(
      `the values that ${someOf(root.merged)} loops over all differ, since a set merged duplicates and a map does not`,
    );
  }
  if (!statedDeployment(root.before, options) && moves.length > 0) {
    const inference = `Nothing shows that ${rootName(workspace, root.before)} is deployed, so its addresses change without moved blocks.`;
    settlement.warnings.push(`${inference} If it is, undo the fix and run \`${options.rerun(['--state', 'pull'])}\`.`);
  }
  return [];
}

function entersPackage(tree: ModuleNode, address: Address): boolean {
  let node: ModuleNode | undefined = tree;
  for (const { name } of address.slice(0, -1)) node = node?.children.get(name.replace(/^module\./, ''));
  return node?.origin !== 'local';
}
