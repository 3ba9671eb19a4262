import type { Context, Expression, ModuleNode, Vertex } from '../../../src/codemod/api.ts';
import { isSetTo, nodesUnder } from '../blocks.ts';
import { namesBehind, placesOf } from './first-plans.ts';

/** Whether a caller that is switched off, and that the proof therefore does not evaluate, may make some code sensitive. */
export function mayBeSensitiveWhereOff(
  parts: readonly Expression[],
  { module }: ModuleNode,
  context: Context,
): boolean {
  return placesOf(module, context).some((place) => place.isOff && namesBehind(parts, place).some(isDeclaredSensitive));
}

function isDeclaredSensitive({ kind, node: { module }, name }: Vertex): boolean {
  const block =
    kind === 'variable' ? module.variables.get(name) : kind === 'output' ? module.outputs.get(name) : undefined;
  return block !== undefined && isSetTo(block, 'sensitive', true);
}

/** Whether a resource that keeps the types it is given, and so tells a tuple from a list, is switched off in any root. */
export function mayTellTypesWhereOff({ module }: ModuleNode, context: Context): boolean {
  const evaluations = new Set(placesOf(module, context).map(({ evaluation }) => evaluation));
  return [...evaluations].some((evaluation) =>
    nodesUnder(evaluation.root.tree).some((node) =>
      [...node.module.resources.values()].some(
        (resource) =>
          resource.type === 'terraform_data' &&
          evaluation.instancesOf(node).every((instance) => instance.instances(resource).length === 0),
      ),
    ),
  );
}
