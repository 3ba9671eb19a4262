import type { Evaluation } from '../../plan/evaluation.ts';
import { isManaged, type Vertex } from '../../plan/graph.ts';
import type { Ordering } from '../transform.ts';
import type { Comparison } from './compare.ts';
import { blockOf, type Item } from './snapshot.ts';

/** The orderings between resources with instances that hold before a rewrite and not after it. */
export function lostOrderings({ before, after }: Comparison): Ordering[] {
  const [was, is] = [managedVertices(before.evaluation), managedVertices(after.evaluation)];
  const successors = new Map<Vertex, Set<Vertex>>();
  for (const [id, item] of before.snapshot) {
    const counterpart = after.snapshot.get(id);
    const [from, to] = [was.get(vertexId(item)), counterpart && is.get(vertexId(counterpart))];
    if (from && to) successors.set(from, (successors.get(from) ?? new Set()).add(to));
  }

  const lost: Ordering[] = [];
  for (const [waiter, waitersNow] of successors) {
    const surely = before.evaluation.graph.closure([waiter], 'surely');
    const upstreamNow = (certainty: 'may' | 'surely'): Set<Vertex>[] =>
      [...waitersNow].map((vertex) => after.evaluation.graph.closure([vertex], certainty));
    const [surelyNow, maybeNow] = [upstreamNow('surely'), upstreamNow('may')];
    for (const target of before.evaluation.graph.closure([waiter])) {
      const targetsNow = target === waiter ? [] : [...(successors.get(target) ?? [])];
      const upstreams = surely.has(target) ? surelyNow : maybeNow;
      const isKept = targetsNow.every((vertex) => upstreams.every((upstream) => upstream.has(vertex)));
      if (!isKept) lost.push({ waiter: waiter.id, target: target.id });
    }
  }
  return lost;
}

/** The arguments of a module out of sight stand for its resources. */
const vertexId = (item: Item): string => blockOf(item).replace(/\(arguments\)$/, '(resources)');

function managedVertices({ graph, root }: Evaluation): Map<string, Vertex> {
  const all = [...graph.closure([graph.vertex(root.tree, 'end')])];
  return new Map(all.filter(isManaged).map((vertex) => [vertex.id, vertex]));
}

const MOST_NAMED = 3;

export function nameSome(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const named =
    all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} more`] : all;
  return new Intl.ListFormat('en-GB').format(named);
}

export function describeLosses(lost: readonly Ordering[]): string {
  const waiters = new Set(lost.map(({ waiter }) => waiter));
  const targets = nameSome(lost.map(({ target }) => target));
  return `${nameSome(waiters)} no longer ${waiters.size > 1 ? 'wait' : 'waits'} for ${targets}`;
}
