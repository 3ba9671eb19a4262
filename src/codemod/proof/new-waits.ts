// A lost ordering is the usual harm. A gained one can do harm too, when something upstream changes later.
import type { ModuleNode, Resource } from '../../config/model.ts';
import { blocksOf } from '../../config/parse.ts';
import { textOf } from '../../hcl/edits.ts';
import { isVerbatim } from '../../hcl/outline/lazy-tree.ts';
import { staticAddress } from '../../plan/address.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import type { Vertex } from '../../plan/graph.ts';
import { coversPart, type Footprint, WHOLE } from '../../plan/impact/footprint.ts';
import { someOf } from '../../wording.ts';
import type { Ordering } from '../transform.ts';
import { managedVertices } from './ordering.ts';
import { instancesIn } from './snapshot.ts';

/** What comes to defer a data source. It takes two first plans, in which all that can defer one does. */
export function newDeferrals(before: Evaluation, after: Evaluation, footprint: Footprint): Ordering[] {
  const was = waitsByDataSource(before, footprint);
  return [...waitsByDataSource(after, footprint)].flatMap(([waiter, targets]) =>
    [...targets].filter((target) => was.get(waiter)?.has(target) === false).map((target) => ({ waiter, target })),
  );
}

export function describeDeferrals(deferrals: readonly Ordering[]): string {
  const targets = someOf(deferrals.map(({ target }) => target));
  const waiters = someOf(deferrals.map(({ waiter }) => waiter));
  return `A change to ${targets} now defers ${waiters} until apply, which may replace what uses the result.`;
}

function waitsByDataSource(evaluation: Evaluation, footprint: Footprint): Map<string, Set<string>> {
  const waits = new Map<string, Set<string>>();
  for (const { address, deferral } of instancesIn(evaluation, footprint, 'data')) {
    const targets = waits.get(staticAddress(address)) ?? new Set<string>();
    for (const { pending } of deferral?.waits ?? []) for (const target of pending) targets.add(target);
    waits.set(staticAddress(address), targets);
  }
  return waits;
}

/** The resources that come to lie upstream of one with `create_before_destroy`, which Terraform passes on to them. */
export function newlyCreatedFirst(before: Evaluation, after: Evaluation, footprint: Footprint): string[] {
  const is = createdFirstIn(after, footprint);
  if (is.length === 0) return [];
  const was = new Set(createdFirstIn(before, WHOLE));
  const existing = managedVertices(before);
  return is.filter((id) => existing.has(id) && !was.has(id));
}

/** All that lies upstream of those in the footprint that ask for it. */
function createdFirstIn({ graph, root }: Evaluation, footprint: Footprint): string[] {
  const askingUnder = (node: ModuleNode): Vertex[] => [
    ...[...node.module.resources.values()]
      .filter((resource) => coversPart(footprint, node, 'resource', resource.address) && asksToBeCreatedFirst(resource))
      .map(({ address }) => graph.vertex(node, 'resource', address)),
    ...[...node.children.values()].filter(footprint.enters).flatMap(askingUnder),
  ];
  return [...graph.closure(askingUnder(root.tree))].map(({ id }) => id);
}

function asksToBeCreatedFirst({ block }: Resource): boolean {
  // Most blocks have not been parsed.
  if (isVerbatim(block) && !textOf(block).includes('create_before_destroy')) return false;
  return blocksOf(block.body, 'lifecycle').some(({ body }) => {
    const value = body.attributes.get('create_before_destroy')?.value;
    return value !== undefined && textOf(value) !== 'false';
  });
}
