import { type Address, addressId, staticAddress } from '../../plan/address.ts';
import type { Deployment, KnownMove } from './from-state.ts';
import { applyStatement, type Statement } from './statements.ts';

/**
 * The `moved` blocks that serve all the deployments of one root module at once. Terraform takes one `from` for each `to`,
 * so old keys that differ between deployments become a chain. Gives the reason, as a phrase, where no blocks can.
 */
export function chainMoves(deployments: readonly Deployment[], existing: readonly Statement[]): KnownMove[] | string {
  const destinations = new Map<string, string>();
  const chains = new Map<string, { to: Address; sources: Address[] }>();
  for (const { from, to } of deployments.flatMap(({ moves }) => moves)) {
    const [fromId, toId] = [addressId(from), addressId(to)];
    const block = staticAddress(from);
    if (destinations.get(fromId) === toId) continue;
    if (destinations.has(fromId)) return `one old key of ${block} becomes different new keys in different states`;
    if (deployments.some(({ occupied }) => occupied.has(fromId)))
      return `an old key of ${block} is also one of the new keys`;
    destinations.set(fromId, toId);
    chains.set(toId, { to, sources: [...(chains.get(toId)?.sources ?? []), from] });
  }

  const forInstances = existing.filter(({ from, to }) => from.at(-1)?.key || to.at(-1)?.key);
  const names = (statement: Statement, address: Address): boolean =>
    statement.within.length + statement.from.length === address.length &&
    applyStatement(statement, address) !== undefined;
  const isLeft = (address: Address): boolean => forInstances.some((statement) => names(statement, address));
  const isEntered = (address: Address): boolean =>
    forInstances.some((statement) => names({ ...statement, from: statement.to, to: statement.from }, address));

  const blocks: KnownMove[] = [];
  for (const { to, sources } of chains.values()) {
    // An address that a block already leads to can only start a chain.
    const [entered, others] = [sources.filter(isEntered), sources.filter((source) => !isEntered(source))];
    if (entered.length > 1 || isEntered(to) || [to, ...sources].some(isLeft)) {
      return `the moves of ${staticAddress(to)} would conflict with moved blocks that are already there`;
    }
    const chain = [...entered, ...others];
    blocks.push(...chain.map((from, link) => ({ from, to: chain[link + 1] ?? to })));
  }
  return blocks;
}
