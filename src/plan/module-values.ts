import type { ModuleNode } from '../config/model.ts';
import { isOutOfSight } from '../config/tree.ts';
import type { ModuleInstance } from './module-instance.ts';
import { holdsAny, type Type } from './values/types.ts';
import { list, mapping, object, tuple, type Value } from './values/value.ts';
import { declaredType } from './variables.ts';

/** What `module.NAME` is for a repeated call, from the tuple or object of its instances. Engines differ over that. */
export function asEngineGives(instances: Value, called: ModuleNode, caller: ModuleInstance): Value {
  const { instancesWithoutOutputs, typedCalls } = caller.evaluation.dialect;
  const { outputs } = called.module;
  if (isOutOfSight(called) || (instances.kind !== 'tuple' && instances.kind !== 'object')) return instances;
  if (outputs.size === 0 && !instancesWithoutOutputs) return instances.kind === 'tuple' ? tuple([]) : object([]);
  if (!typedCalls) return instances;
  const attributes = new Map<string, Type>();
  for (const [name, output] of outputs) {
    const type = declaredType(output, caller);
    if (holdsAny(type)) return instances;
    attributes.set(name, type);
  }
  const element: Type = { kind: 'object', attributes };
  return 'items' in instances
    ? list(element, instances.items)
    : mapping('map', element, instances.entries, instances.opaqueKeys);
}
