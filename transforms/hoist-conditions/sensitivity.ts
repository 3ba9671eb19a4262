import type { Context, Expression, ModuleNode, Vertex } from '../../src/codemod/api.ts';
import { isSetTo } from '../shared/blocks.ts';
import { namesBehind, placesOf } from '../shared/reading/first-plans.ts';

/** Whether a caller that is switched off, and that the proof therefore does not evaluate, may make a condition sensitive. */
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
