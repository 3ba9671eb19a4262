import type { ModuleNode } from '../../config/model.ts';
import { nodeAt } from '../../config/tree.ts';
import { staticAddress } from '../../plan/address.ts';
import { evaluateFormula } from '../../plan/attributes.ts';
import { waitOfCall } from '../../plan/deferral.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import { isManaged } from '../../plan/graph.ts';
import type { Footprint } from '../../plan/impact/footprint.ts';
import type { Impact } from '../../plan/impact/impact.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import type { Unknown } from '../../plan/values/value.ts';
import type { Ordering } from '../transform.ts';
import { hasInstances, keepsAllUpstream } from './ordering.ts';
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
    readersIn(before, footprint)
      .filter((instance) => instance.deferral || gatesOf(instance, ['count']).length > 0)
      .map(({ address }) => staticAddress(address)),
  );
  const risky = readersIn(after, footprint).filter((instance) => {
    // While it has a gate of its own, the fix for a `for_each` around it will find it deferred, and ask again.
    const gates = gatesOf(instance, ['count']).length > 0 ? gatesOf(instance, ['count', 'for_each']) : [];
    const isRead = !instance.deferral?.certain && !gates.some(({ certain }) => certain);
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

function readersIn(evaluation: Evaluation, footprint: Footprint): ResourceInstance[] {
  const opened = instancesIn(evaluation, footprint, 'ephemeral').filter(
    ({ resource }) => !evaluation.catalog.isGenerator(resource.type),
  );
  return [...instancesIn(evaluation, footprint, 'data'), ...opened];
}

/** Those that are still read during apply, and no longer after all the resources that they waited for. */
export function racingReads(before: Evaluation, after: Evaluation, impact: Impact): Ordering[] {
  const [was, is] = [before.graph, after.graph];
  if (keepsAllUpstream(was, is, impact)) return [];
  const late = readersIn(after, impact.order).filter((instance) => instance.deferral && !isSafeToReadEarly(instance));
  const vertices = late.map(({ scope, resource }) => is.vertex(scope.module.node, 'resource', resource.address));
  return [...new Set(vertices)].flatMap((now) => {
    const node = nodeAt(before.root.tree, now.node.path);
    const kept = new Set([...is.closure([now])].map(({ id }) => id));
    return [...was.closure(node ? [was.vertex(node, 'resource', now.name)] : [])]
      .filter((target) => isManaged(target) && !kept.has(target.id) && hasInstances(target, before))
      .map(({ id }) => ({ waiter: now.id, target: id }));
  });
}

/** The failures of its own `count` or `for_each`, and of these arguments of the calls around it. It may need what those wait for. */
function gatesOf({ resource, scope }: ResourceInstance, names: readonly string[]): Unknown[] {
  const expansions = [scope.module.expansion(resource.address, resource.block)];
  for (let module = scope.module; module.parent && module.node.call; module = module.parent) {
    const { call, path } = module.node;
    if (names.some((name) => call.body.attributes.has(name)))
      expansions.push(module.parent.expansion(`module.${path.at(-1)}`, call));
  }
  return expansions.flatMap(({ failure }) => failure ?? []);
}

function waitingModulesOutOfSight(evaluation: Evaluation, footprint: Footprint): string[] {
  const waits = (node: ModuleNode | undefined): boolean =>
    node !== undefined && (waitOfCall(evaluation, node) !== undefined || waits(node.parent));
  return evaluation
    .modulesIn(footprint)
    .filter(({ node }) => node.origin === 'absent' && waits(node))
    .map(({ address }) => staticAddress(address));
}
