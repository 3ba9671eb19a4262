import type { ModuleNode } from '../../config/model.ts';
import { staticAddress } from '../../plan/address.ts';
import { evaluateFormula } from '../../plan/attributes.ts';
import { waitOfCall } from '../../plan/deferral.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import { vertexId } from '../../plan/graph.ts';
import type { Footprint } from '../../plan/impact/footprint.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';

export function isSafeToReadEarly(instance: ResourceInstance): boolean {
  const { safeToReadEarly, safeWhen } = instance.scope.module.evaluation.catalog.dataSource(instance.resource.type);
  if (safeWhen === undefined) return safeToReadEarly;
  const verdict = evaluateFormula(instance, safeWhen);
  return safeToReadEarly || (verdict?.kind === 'bool' && verdict.value);
}

/** The data sources that a first plan used to defer, that it now reads, and that may need what is yet to be created. */
export function riskyEarlyReads(before: Evaluation, after: Evaluation, footprint: Footprint): string[] {
  const deferred = new Set(
    dataInstances(before, footprint).flatMap(({ address, deferral }) => (deferral ? [staticAddress(address)] : [])),
  );
  const risky = dataInstances(after, footprint).filter((instance) => {
    return deferred.has(staticAddress(instance.address)) && !instance.deferral?.certain && !isSafeToReadEarly(instance);
  });
  const stillWaiting = new Set(waitingModulesOutOfSight(after, footprint));
  const released = waitingModulesOutOfSight(before, footprint).filter((address) => !stillWaiting.has(address));
  return [
    ...new Set([
      ...risky.map(({ address }) => staticAddress(address)),
      ...released.map((address) => `any data source in ${address}`),
    ]),
  ];
}

function dataInstances(evaluation: Evaluation, footprint: Footprint): ResourceInstance[] {
  return evaluation
    .modulesIn(footprint)
    .flatMap((module) =>
      [...module.node.module.resources.values()].flatMap((resource) =>
        resource.mode === 'data' && footprint.covers(vertexId(module.node, 'resource', resource.address))
          ? module.instances(resource)
          : [],
      ),
    );
}

function waitingModulesOutOfSight(evaluation: Evaluation, footprint: Footprint): string[] {
  const waits = (node: ModuleNode | undefined): boolean =>
    node !== undefined && (waitOfCall(evaluation, node) !== undefined || waits(node.parent));
  return evaluation
    .modulesIn(footprint)
    .filter(({ node }) => node.origin === 'absent' && waits(node))
    .map(({ address }) => staticAddress(address));
}
