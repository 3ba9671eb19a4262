import type { ModuleNode } from '../../config/model.ts';
import { staticAddress } from '../../plan/address.ts';
import { evaluateFormula } from '../../plan/attributes.ts';
import { waitOfCall } from '../../plan/deferral.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';

export function isSafeToReadEarly(instance: ResourceInstance): boolean {
  const { safeToReadEarly, safeWhen } = instance.scope.module.evaluation.catalog.dataSource(instance.resource.type);
  if (safeWhen === undefined) return safeToReadEarly;
  const verdict = evaluateFormula(instance, safeWhen);
  return safeToReadEarly || (verdict?.kind === 'bool' && verdict.value);
}

/** The data sources that a first plan used to defer, that it now reads, and that may need what is yet to be created. */
export function riskyEarlyReads(before: Evaluation, after: Evaluation): string[] {
  const deferred = new Set(
    dataInstances(before).flatMap(({ address, deferral }) => (deferral ? [staticAddress(address)] : [])),
  );
  const risky = dataInstances(after).filter((instance) => {
    return deferred.has(staticAddress(instance.address)) && !instance.deferral?.certain && !isSafeToReadEarly(instance);
  });
  const stillWaiting = new Set(waitingModulesOutOfSight(after));
  const released = waitingModulesOutOfSight(before).filter((address) => !stillWaiting.has(address));
  return [
    ...new Set([
      ...risky.map(({ address }) => staticAddress(address)),
      ...released.map((address) => `any data source in ${address}`),
    ]),
  ];
}

function dataInstances(evaluation: Evaluation): ResourceInstance[] {
  return [...evaluation.modules()].flatMap((module) =>
    [...module.node.module.resources.values()].flatMap((resource) =>
      resource.mode === 'data' ? module.instances(resource) : [],
    ),
  );
}

function waitingModulesOutOfSight(evaluation: Evaluation): string[] {
  const waits = (node: ModuleNode | undefined): boolean =>
    node !== undefined && (waitOfCall(evaluation, node) !== undefined || waits(node.parent));
  return [...evaluation.modules()]
    .filter(({ node }) => node.origin === 'absent' && waits(node))
    .map(({ address }) => staticAddress(address));
}
