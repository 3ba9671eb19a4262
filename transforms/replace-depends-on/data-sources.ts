import {
  type Context,
  isSafeToReadEarly,
  type ModuleNode,
  type ResourceInstance,
  type Vertex,
} from '../../src/codemod/api.ts';
import { nodesUnder } from '../shared/blocks.ts';

export function dataSourcesIn(top: ModuleNode, { plan }: Context): Vertex[] {
  return nodesUnder(top).flatMap((node) =>
    [...node.module.resources.values()]
      .filter(({ mode }) => mode === 'data')
      .map(({ address }) => plan.evaluation.graph.vertex(node, 'resource', address)),
  );
}

export function instancesAt({ node, resource }: Vertex, { plan }: Context): ResourceInstance[] {
  return resource ? plan.evaluation.instancesOf(node).flatMap((module) => module.instances(resource)) : [];
}

/** Whether a data source may read something that a dependency creates. */
export function isRisky(vertex: Vertex, context: Context): boolean {
  const instances = instancesAt(vertex, context);
  if (instances.length > 0) return !instances.every(isSafeToReadEarly);
  return !context.plan.evaluation.catalog.dataSource(vertex.resource?.type ?? '').safeToReadEarly;
}

/** Whether one `depends_on` is all that keeps a harmless data source from being read while planning. */
export function gainsFromEarlyRead(vertex: Vertex, context: Context): boolean {
  const isOnlyHeldByCall = ({ deferral }: ResourceInstance): boolean =>
    deferral?.unknownArguments.length === 0 && deferral.waits.length === 1;
  return instancesAt(vertex, context).some(isOnlyHeldByCall) && !isRisky(vertex, context);
}
