// Terraform restricts what some code may refer to, whatever value it would give.
import { blocksOf } from '../../config/parse.ts';
import type { Block } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { type Reference, referencesIn } from '../../plan/references.ts';
import type { EditedBlocks } from './edited-blocks.ts';

export function isForDestroy({ body }: Block): boolean {
  const when = body.attributes.get('when')?.value;
  return when !== undefined && textOf(when).includes('destroy');
}

export function referenceAtDestroy({ before, after }: EditedBlocks): string | undefined {
  const now = after.flatMap(forbiddenAtDestroy);
  const added = now.length > before.flatMap(forbiddenAtDestroy).length ? now[0] : undefined;
  return added && `make a destroy-time provisioner read ${textOf(added.expression)}`;
}

/** Whether a validation comes to read more than its own variable, which older engines refuse. */
export function validatesAcrossVariables({ before, after }: EditedBlocks): boolean {
  const hasAny = (blocks: readonly Block[]): boolean => blocks.some((block) => foreignInValidation(block).length > 0);
  return hasAny(after) && !hasAny(before);
}

function forbiddenAtDestroy({ type, body }: Block): Reference[] {
  const provisioners = type === 'resource' ? blocksOf(body, 'provisioner').filter(isForDestroy) : [];
  const connections = provisioners.length > 0 ? blocksOf(body, 'connection') : [];
  const isAllowed = ({ root, steps }: Reference): boolean =>
    ['self', 'count', 'path', 'terraform', 'tofu'].includes(root) || (root === 'each' && steps[0] === 'key');
  return [...provisioners, ...connections].flatMap(referencesIn).filter((reference) => !isAllowed(reference));
}

function foreignInValidation({ type, labels, body }: Block): Reference[] {
  const references = type === 'variable' ? blocksOf(body, 'validation').flatMap(referencesIn) : [];
  return references.filter(({ root, steps }) => root !== 'var' || steps[0] !== labels[0]);
}
