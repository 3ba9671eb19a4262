import type { ModuleNode } from '../../config/model.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import { type Graph, isManaged, type Vertex, vertexId } from '../../plan/graph.ts';
import { edgesOnlyOf, type Impact } from '../../plan/impact/impact.ts';
import { atMost, someOf } from '../../wording.ts';
import { groupedBy } from '../moves/grouping.ts';
import type { Ordering } from '../transform.ts';
import type { Comparison } from './compare.ts';
import { blockOf, type Item } from './snapshot.ts';

type Certainty = 'may' | 'surely';

const MOST_GROUPS = 3;

/** The orderings between resources with instances that hold before a rewrite and not after it. */
export function lostOrderings(comparison: Comparison, impact: Impact): Ordering[] {
  const { before, after, moves } = comparison;
  const [was, is] = [before.evaluation.graph, after.evaluation.graph];
  const staysInPlace = moves.every((move) => blockOf(move.before) === blockOf(move.after));
  if (staysInPlace && keepsAllUpstream(was, is, impact)) return [];
  const successors = successorsIn(comparison);
  const lost: Ordering[] = [];
  for (const [waiter, waitersNow] of successors) {
    if (!impact.order.covers(waiter.id)) continue;
    const upstream = upstreamOf(waiter, was);
    const upstreamsNow = [...waitersNow].map((vertex) => upstreamOf(vertex, is));
    for (const target of upstream.may) {
      const targetsNow = successors.get(target);
      if (!targetsNow || target === waiter) continue;
      const certainty = upstream.surely.has(target) ? 'surely' : 'may';
      const isKept = [...targetsNow].every((vertex) => upstreamsNow.every((now) => now[certainty].has(vertex)));
      if (isKept || ![waiter, target].every((vertex) => hasInstances(vertex, before.evaluation))) continue;
      lost.push({ waiter: waiter.id, target: target.id });
    }
  }
  return lost;
}

/** The two differ only beyond an output of a module that is out of sight. */
function upstreamOf(vertex: Vertex, graph: Graph): Record<Certainty, Set<Vertex>> {
  const surely = graph.closure([vertex], 'surely');
  const isInDoubt = [...surely].some(({ kind }) => kind === 'unseen-output');
  return { surely, may: isInDoubt ? graph.closure([vertex]) : surely };
}

/** Where each rewritten vertex still waits for all that it did, so does every other. */
export function keepsAllUpstream(was: Graph, is: Graph, { rewired }: Impact): boolean {
  return rewired?.every(([old, now]) => keepsUpstream(was, old, is, now)) ?? false;
}

function keepsUpstream(was: Graph, old: Vertex, is: Graph, now: Vertex): boolean {
  if (isManaged(old) === isManaged(now) && edgesOnlyOf(was, old, is, now).length === 0) return true;
  return (['may', 'surely'] as const).every((certainty) => {
    const upstream = new Set([...is.closure([now], certainty)].filter(isManaged).map(({ id }) => id));
    return [...was.closure([old], certainty)].every((vertex) => !isManaged(vertex) || upstream.has(vertex.id));
  });
}

/** For each resource, those that hold its instances after the rewrite. */
function successorsIn({ before, after }: Comparison): Map<Vertex, Set<Vertex>> {
  const [was, is] = [managedVertices(before.evaluation), managedVertices(after.evaluation)];
  const successors = new Map<Vertex, Set<Vertex>>();
  for (const [id, vertex] of was) {
    const isCompared = before.footprint.covers(vertex.kind === 'unseen' ? vertexId(vertex.node, 'end') : id);
    const same = isCompared ? undefined : is.get(id);
    successors.set(vertex, new Set(same && [same]));
  }
  for (const [id, item] of before.snapshot) {
    const counterpart = after.snapshot.get(id);
    const [from, to] = [was.get(holderOf(item)), counterpart && is.get(holderOf(counterpart))];
    if (from && to) successors.get(from)?.add(to);
  }
  return new Map([...successors].filter(([, now]) => now.size > 0));
}

/** The arguments of a module out of sight stand for its resources. */
const holderOf = (item: Item): string => blockOf(item).replace(/\(arguments\)$/, '(resources)');

export function managedVertices({ graph, root }: Evaluation): Map<string, Vertex> {
  const under = (node: ModuleNode): Vertex[] => [
    ...(node.origin === 'absent' ? [graph.vertex(node, 'unseen')] : []),
    ...[...node.module.resources.keys()].map((address) => graph.vertex(node, 'resource', address)).filter(isManaged),
    ...[...node.children.values()].flatMap(under),
  ];
  return new Map(under(root.tree).map((vertex) => [vertex.id, vertex]));
}

export function hasInstances({ node, resource }: Vertex, evaluation: Evaluation): boolean {
  return evaluation.instancesOf(node).some((module) => !resource || module.instances(resource).length > 0);
}

/** Resources are named together only where they lose the same waits. */
export function describeLosses(lost: readonly Ordering[]): string {
  const byWaiter = [...groupedBy(lost, ({ waiter }) => waiter)];
  const targetsOf = (losses: readonly Ordering[]): string[] => [...new Set(losses.map(({ target }) => target))];
  const byTargets = groupedBy(byWaiter, ([, losses]) => targetsOf(losses).sort().join());
  const sentences = [...byTargets.values()].map((group) => {
    const waiters = group.map(([waiter]) => waiter);
    const targets = someOf(targetsOf(group.flatMap(([, losses]) => losses)));
    return `${someOf(waiters)} no longer ${waiters.length > 1 ? 'wait' : 'waits'} for ${targets}`;
  });
  return atMost(sentences, MOST_GROUPS, () => 'and others lose waits too').join('; ');
}
