import type { ModuleNode, Root } from '../../config/model.ts';
import { staticAddress } from '../../plan/address.ts';
import { evaluateFormula } from '../../plan/attributes.ts';
import { waitOfCall } from '../../plan/deferral.ts';
import { Evaluation } from '../../plan/evaluation.ts';
import { NO_FILE } from '../../plan/functions/files.ts';
import type { Footprint } from '../../plan/impact/footprint.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import { FIRST_PLAN } from '../../plan/world.ts';
import { hasError, instancesIn } from './snapshot.ts';

export function isSafeToReadEarly(instance: ResourceInstance): boolean {
  const { safeToReadEarly, safeWhen } = instance.scope.module.evaluation.catalog.dataSource(instance.resource.type);
  if (safeWhen === undefined) return safeToReadEarly;
  const verdict = evaluateFormula(instance, safeWhen);
  return safeToReadEarly || (verdict?.kind === 'bool' && verdict.value);
}

/** The data sources that a first plan used to defer, that it now reads, and that may need what is yet to be created. */
export function riskyEarlyReads(before: Evaluation, after: Evaluation, footprint: Footprint): string[] {
  const deferred = new Set(
    instancesIn(before, footprint, 'data').flatMap(({ address, deferral }) =>
      deferral ? [staticAddress(address)] : [],
    ),
  );
  const risky = instancesIn(after, footprint, 'data').filter((instance) => {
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

/**
 * The values that read a file which is not there, and that a first plan used to leave until apply. `deployed` has
 * evaluated all of the rewritten root that the edit reaches.
 */
export function earlyFileReads(before: Root, deployed: Evaluation): string[] {
  const failsAtOnce = (root: Root, label: string): boolean =>
    hasError(new Evaluation(root, deployed.catalog, FIRST_PLAN), label);
  return [...deployed.errors]
    .filter(([label, { message }]) => message.includes(NO_FILE) && failsAtOnce(deployed.root, label))
    .filter(([label]) => !failsAtOnce(before, label))
    .map(([label]) => `the file that ${label} names`);
}

function waitingModulesOutOfSight(evaluation: Evaluation, footprint: Footprint): string[] {
  const waits = (node: ModuleNode | undefined): boolean =>
    node !== undefined && (waitOfCall(evaluation, node) !== undefined || waits(node.parent));
  return evaluation
    .modulesIn(footprint)
    .filter(({ node }) => node.origin === 'absent' && waits(node))
    .map(({ address }) => staticAddress(address));
}
