import { type Context, dependenciesOf, isManaged, referencesIn, type Vertex } from '../../src/codemod/api.ts';
import { repetitionOf } from '../shared/blocks.ts';
import { instancesAt, isRisky } from './data-sources.ts';
import type { DependsOn } from './depends-on.ts';

/** The vertices, and all that waits for them without passing a barrier. */
export function downstream(
  from: Iterable<Vertex>,
  context: Context,
  isBarrier?: (vertex: Vertex) => boolean,
): Set<Vertex> {
  const { graph } = context.plan.evaluation;
  const reached = new Set(from);
  for (const vertex of reached) {
    for (const user of graph.users(vertex)) if (!isBarrier?.(user)) reached.add(user);
  }
  return reached;
}

/** The graph takes any output of a module that is not installed to wait for all of it, which it may not. */
export function isUnseenEnd({ kind, node }: Vertex): boolean {
  return kind === 'end' && (node.origin === 'absent' || node.origin === 'stand-in');
}

export function hasInstances(vertex: Vertex, context: Context): boolean {
  return !vertex.resource || instancesAt(vertex, context).length > 0;
}

/** Whether it makes a difference when the vertex has its turn. */
export function needsOrder(vertex: Vertex, context: Context): boolean {
  if (vertex.kind === 'output') return context.root.kind === 'library' && !vertex.node.parent;
  if (vertex.resource?.mode !== 'data') return vertex.resource !== undefined || isManaged(vertex);
  const isReadLate = instancesAt(vertex, context).some(({ deferral }) => deferral?.unknownArguments.length);
  return isReadLate && isRisky(vertex, context);
}

/** All that would lose an ordering if the `depends_on` of `holder`, a call's start or a data source, were deleted. */
export function waitersThrough(holder: Vertex, dependsOn: DependsOn, context: Context): Vertex[] {
  const { graph } = context.plan.evaluation;
  const { block, attribute, node } = dependsOn;
  const others = [...block.body.attributes.values(), ...block.body.blocks].filter(
    (part) => part !== attribute && (holder.resource || part === repetitionOf(block)),
  );
  const otherEdges = new Set(others.flatMap(referencesIn).map((reference) => graph.resolve(node, reference)));
  otherEdges.add(graph.vertex(node, 'start'));

  const isBarrier = (vertex: Vertex): boolean => vertex === holder || isUnseenEnd(vertex);
  const waitingAnyway = nearestTargets(dependsOn, context).flatMap((target) => {
    const waiting = isUnseenEnd(target) ? new Set<Vertex>() : downstream([target], context, isBarrier);
    return [...otherEdges].some((edge) => edge && waiting.has(edge)) ? [] : [waiting];
  });
  return [...downstream([holder], context)].filter(
    (vertex) =>
      vertex !== holder && waitingAnyway.some((waiting) => !waiting.has(vertex)) && needsOrder(vertex, context),
  );
}

/** Whoever waits for these waits for all that the `depends_on` names. A variable stands for what any caller may pass. */
export function nearestTargets({ block, node }: DependsOn, context: Context): Vertex[] {
  const { plan, root } = context;
  const { graph } = plan.evaluation;
  const hasCallers = node.parent !== undefined || root.kind === 'library';
  const named = dependenciesOf(block).flatMap((reference) => graph.resolve(node, reference) ?? []);
  const isTarget = (vertex: Vertex): boolean =>
    isManaged(vertex) ||
    isUnseenEnd(vertex) ||
    isGate(vertex, named, context) ||
    (hasCallers && vertex.kind === 'variable' && vertex.node === node);
  const reached = new Set(named);
  for (const vertex of reached) {
    if (!isTarget(vertex)) for (const earlier of graph.edges(vertex)) reached.add(earlier);
  }
  return [...reached].filter(isTarget);
}

/** A data source that is read during apply, now or once it is switched on, may be there to block until something is ready. */
function isGate(vertex: Vertex, named: readonly Vertex[], context: Context): boolean {
  const { resource } = vertex;
  if (resource?.mode !== 'data') return false;
  const hasConditions = resource.block.body.blocks.some(({ type }) => type === 'lifecycle');
  const fact = context.plan.evaluation.catalog.dataSource(resource.type);
  const mayBlock = named.includes(vertex) || fact.mayBlock === true || hasConditions;
  if (!mayBlock) return false;
  const instances = instancesAt(vertex, context);
  const isReadLate =
    instances.length > 0
      ? instances.some(({ deferral }) => deferral)
      : [...context.plan.evaluation.graph.closure([vertex])].some(isManaged);
  return isReadLate && isRisky(vertex, context);
}
