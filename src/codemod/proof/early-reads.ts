import { basename } from 'node:path';
import type { ModuleNode } from '../../config/model.ts';
import { staticAddress } from '../../plan/address.ts';
import { evaluateFormula } from '../../plan/attributes.ts';
import { waitOfCall } from '../../plan/deferral.ts';
import { Evaluation } from '../../plan/evaluation.ts';
import type { Footprint } from '../../plan/impact/footprint.ts';
import type { ModuleInstance } from '../../plan/module-instance.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import { FIRST_PLAN } from '../../plan/world.ts';
import { type Comparison, sideOf } from './compare.ts';
import { instancesIn } from './snapshot.ts';

export function isSafeToReadEarly(instance: ResourceInstance): boolean {
  const { safeToReadEarly, safeWhen } = instance.scope.module.evaluation.catalog.dataSource(instance.resource.type);
  if (safeWhen === undefined) return safeToReadEarly;
  const verdict = evaluateFormula(instance, safeWhen);
  return safeToReadEarly || (verdict?.kind === 'bool' && verdict.value);
}

/** The data sources that a first plan used to defer, that it now reads, and that may need what is yet to be created. */
export function riskyEarlyReads(before: Evaluation, after: Evaluation, footprint: Footprint): string[] {
  const deferred = new Set(
    instancesIn(before, footprint, 'data')
      .filter((instance) => instance.deferral || isGated(instance))
      .map(({ address }) => staticAddress(address)),
  );
  const risky = instancesIn(after, footprint, 'data').filter((instance) => {
    const isRead = !instance.deferral?.certain && !isGated(instance);
    return deferred.has(staticAddress(instance.address)) && isRead && !isSafeToReadEarly(instance);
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

/** What a failing `count` or `for_each` of its own held back, or a `count` around it, may need what that waited for. */
function isGated({ address, scope }: ResourceInstance): boolean {
  const hasFailingCount = (module: ModuleInstance | undefined): boolean =>
    module !== undefined &&
    ((module.address.at(-1)?.key?.kind === 'unknown' && module.node.call?.body.attributes.has('count')) ||
      hasFailingCount(module.parent));
  return address.at(-1)?.key?.kind === 'unknown' || hasFailingCount(scope.module);
}

/** The calls that look for a file which is not there, and that a first plan used to leave until apply. */
export function earlyFileReads({ before, after }: Comparison): string[] {
  if (after.evaluation.missingFiles.size === 0) return [];
  const [was, is] = [before, after].map(
    ({ evaluation: { root, catalog }, footprint }) =>
      sideOf(new Evaluation(root, catalog, FIRST_PLAN), footprint).evaluation.missingFiles,
  );
  return [...(is ?? [])].flatMap(([path, { name, source }]) =>
    was?.has(path) ? [] : `what ${name}() names in ${basename(source.path)}`,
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
