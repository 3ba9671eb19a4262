import type { AttributeFact, Block, Context, Resource } from '../../../src/codemod/api.ts';
import type { Key } from './paths.ts';

/** An attribute inside a resource's blocks, which the catalogue vouches is never empty. */
interface NestedAttribute {
  readonly fact: AttributeFact;
  /** It lies in a list that the provider fills in, and may leave empty. */
  readonly mayBeMissing: boolean;
}

/** `steps` start at an instance, as `identity[0].principal_id` does. */
export function nestedAttributeAt(
  { mode, type, block }: Resource,
  steps: readonly Key[],
  { plan }: Context,
): NestedAttribute | undefined {
  if (mode === 'ephemeral') return undefined;
  const inBlock = (
    { body }: Block,
    outer: readonly string[],
    [name, position, ...rest]: readonly Key[],
  ): NestedAttribute | undefined => {
    if (typeof name !== 'string' || body.attributes.has(name)) return undefined;
    const path = [...outer, name];
    const [only, another] = body.blocks.filter(
      (inner) => (inner.type === 'dynamic' ? inner.labels[0] : inner.type) === name,
    );
    if (only) return only.type === name && !another && position === 0 ? inBlock(only, path, rest) : undefined;
    const fact = plan.evaluation.catalog.attribute(mode, type, path, body);
    const found = position === undefined ? fact : inFirstBlock(fact, [position, ...rest]);
    return found?.identifier || found?.notEmpty ? { fact: found, mayBeMissing: position !== undefined } : undefined;
  };
  return inBlock(block, [], steps);
}

function inFirstBlock(
  { inFirst }: AttributeFact,
  [position, name, ...rest]: readonly Key[],
): AttributeFact | undefined {
  const fact = position === 0 && typeof name === 'string' ? inFirst?.[name] : undefined;
  return fact && rest.length > 0 ? inFirstBlock(fact, rest) : fact;
}
