import { type Address, addressId, staticAddress } from '../../plan/address.ts';
import type { Deployment, KnownMove } from './from-state.ts';
import { applyStatement, movesWholeBlock, type Statement } from './statements.ts';

type End = 'from' | 'to';

const ANY_KEY = '*';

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
    const chain = [...entered, ...others];
    const links = chain.map((from, link) => ({ from, to: chain[link + 1] ?? to }));
    const isTaken = entered.length > 1 || isEntered(to) || [to, ...sources].some(isLeft);
    if (isTaken || links.some((link) => closesCycle({ within: [], ...link }, existing))) {
      return `the moves of ${staticAddress(to)} would conflict with moved blocks that are already there`;
    }
    blocks.push(...links);
  }
  return blocks;
}

/** Terraform refuses to plan if it finds no order for the statements, whatever the state holds. */
function closesCycle(added: Statement, existing: readonly Statement[]): boolean {
  // Only a module instance has other statements inside it.
  if (!added.from.at(-1)?.name.startsWith('module.')) return false;
  const earlier = new Set(existing.filter((other) => waitsFor(added, other)));
  for (const statement of earlier) {
    if (waitsFor(statement, added)) return true;
    for (const other of existing) if (waitsFor(statement, other)) earlier.add(other);
  }
  return false;
}

/** A statement waits for what leads to it or to something around it, and for what moves inside the thing that it takes. */
function waitsFor(one: Statement, other: Statement): boolean {
  const continues = depthInside(one, 'from', other, 'to') >= 0 || depthInside(one, 'to', other, 'to') > 0;
  const encloses = depthInside(other, 'from', one, 'from') > 0 || depthInside(other, 'to', one, 'from') > 0;
  // A module's own statements match it under both keys, so they go after a change of its key.
  const rekeysAround = one.within.length < other.within.length && staticAddress(one.from) === staticAddress(one.to);
  return continues || (encloses && !rekeysAround);
}

/** How far an end of one statement lies inside an end of another: 0 if they can be the same, and negative if it does not. */
function depthInside(inner: Statement, innerEnd: End, outer: Statement, outerEnd: End): number {
  const [part, whole] = [patternOf(inner, innerEnd), patternOf(outer, outerEnd)];
  const isInside = whole.every((step, depth) => step === part[depth] || step === ANY_KEY || part[depth] === ANY_KEY);
  return isInside ? part.length - whole.length : -1;
}

/** Names and keys in turn. A statement about a whole block ends in its name. */
function patternOf(statement: Statement, end: End): string[] {
  const around = statement.within.flatMap((name) => [name, ANY_KEY]);
  const steps = statement[end].flatMap((step) => [step.name, addressId([step])]);
  return [...around, ...(movesWholeBlock(statement) ? steps.slice(0, -1) : steps)];
}
