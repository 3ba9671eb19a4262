import { ignoresChangesTo } from '../../config/parse.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import { holdsSensitive } from '../../plan/values/value.ts';

/** The arguments that hold something sensitive. The mark is no change where the provider sets it too, or it is ignored. */
export function markedArgumentsOf({ arguments: values, resource, scope }: ResourceInstance): string[] {
  if (!holdsSensitive(values)) return [];
  const { catalog } = scope.module.evaluation;
  const counts = (name: string): boolean =>
    !ignoresChangesTo(resource.block, name) && !catalog.attribute('managed', resource.type, [name]).sensitive;
  return [...values.entries].flatMap(([name, value]) => (holdsSensitive(value) && counts(name) ? name : []));
}
