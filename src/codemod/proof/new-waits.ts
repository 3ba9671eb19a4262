// A lost ordering is the usual harm. A gained one can do harm too, when something upstream changes later.
import { blocksOf } from '../../config/parse.ts';
import { textOf } from '../../hcl/edits.ts';
import { isVerbatim } from '../../hcl/outline/lazy-tree.ts';
import { staticAddress } from '../../plan/address.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import type { Vertex } from '../../plan/graph.ts';
import type { Footprint } from '../../plan/impact/footprint.ts';
import type { Impact } from '../../plan/impact/impact.ts';
import { someOf } from '../../wording.ts';
import type { Ordering } from '../transform.ts';
import { keepsUpstream, managedVertices } from './ordering.ts';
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
export function newlyCreatedFirst(before: Evaluation, after: Evaluation, { rewired }: Impact): string[] {
  if (rewired?.every(([old, now]) => keepsUpstream(after.graph, now, before.graph, old))) return [];
  const is = createdFirstIn(after);
  if (is.size === 0) return [];
  const [was, existing] = [createdFirstIn(before), managedVertices(before)];
  return [...is].filter((id) => existing.has(id) && !was.has(id));
}

function createdFirstIn(evaluation: Evaluation): Set<string> {
  const asking = [...managedVertices(evaluation).values()].filter(asksToBeCreatedFirst);
  return new Set([...evaluation.graph.closure(asking)].map(({ id }) => id));
}

function asksToBeCreatedFirst({ resource }: Vertex): boolean {
  // Most blocks have not been parsed.
  if (!resource || (isVerbatim(resource.block) && !textOf(resource.block).includes('create_before_destroy')))
    return false;
  return blocksOf(resource.block.body, 'lifecycle').some(({ body }) => {
    const value = body.attributes.get('create_before_destroy')?.value;
    return value !== undefined && textOf(value) !== 'false';
  });
}
