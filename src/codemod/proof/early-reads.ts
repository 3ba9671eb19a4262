import { basename } from 'node:path';
import type { ModuleNode } from '../../config/model.ts';
import type { Call } from '../../hcl/ast.ts';
import { staticAddress } from '../../plan/address.ts';
import { evaluateFormula } from '../../plan/attributes.ts';
import { waitOfCall } from '../../plan/deferral.ts';
import { Evaluation } from '../../plan/evaluation.ts';
import type { Footprint } from '../../plan/impact/footprint.ts';
import { referencesIn } from '../../plan/references.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import type { Unknown } from '../../plan/values/value.ts';
import { FIRST_PLAN } from '../../plan/world.ts';
import { type Comparison, type Side, sideOf } from './compare.ts';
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
      .filter((instance) => instance.deferral || gatesOf(instance).length > 0)
      .map(({ address }) => staticAddress(address)),
  );
  const risky = instancesIn(after, footprint, 'data').filter((instance) => {
    const isRead = !instance.deferral?.certain && !gatesOf(instance).some(({ certain }) => certain);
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

/** The failures of its own `count` or `for_each`, and of each `count` around it. It may need what those wait for. */
function gatesOf({ resource, scope }: ResourceInstance): Unknown[] {
  const expansions = [scope.module.expansion(resource.address, resource.block)];
  for (let module = scope.module; module.parent && module.node.call; module = module.parent) {
    const { call, path } = module.node;
    if (call.body.attributes.has('count')) expansions.push(module.parent.expansion(`module.${path.at(-1)}`, call));
  }
  return expansions.flatMap(({ failure }) => failure ?? []);
}

/** The calls that look for a file which is not there, and that a first plan used to leave until apply. */
export function earlyFileReads({ before, after }: Comparison): string[] {
  const suspects = [...after.evaluation.missingFiles.values()].filter(({ call }) => hasComputedPath(call));
  if (suspects.length === 0) return [];
  const prefixes = [...new Set(suspects.map(({ node }) => node.prefix))];
  const footprint: Footprint = {
    enters: (node) => after.footprint.enters(node),
    covers: (id) => after.footprint.covers(id) && prefixes.some((prefix) => id.startsWith(prefix)),
  };
  const missedAtOnce = ({ evaluation: { root, catalog } }: Side): Evaluation['missingFiles'] =>
    sideOf(new Evaluation(root, catalog, FIRST_PLAN), footprint).evaluation.missingFiles;
  const was = missedAtOnce(before);
  return [...missedAtOnce(after)].flatMap(([path, { call }]) =>
    was.has(path) ? [] : `what ${call.name}() names in ${basename(call.source.path)}`,
  );
}

function hasComputedPath({ name, args }: Call): boolean {
  const parts = name === 'fileset' ? args : args.slice(0, 1);
  return parts.flatMap(referencesIn).some(({ root }) => root !== 'path');
}

function waitingModulesOutOfSight(evaluation: Evaluation, footprint: Footprint): string[] {
  const waits = (node: ModuleNode | undefined): boolean =>
    node !== undefined && (waitOfCall(evaluation, node) !== undefined || waits(node.parent));
  return evaluation
    .modulesIn(footprint)
    .filter(({ node }) => node.origin === 'absent' && waits(node))
    .map(({ address }) => staticAddress(address));
}
