import type { Block } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { childrenOf } from '../../hcl/walk.ts';
import type { EditedBlocks } from './edited-blocks.ts';

/** The comparison of what is deployed does not read these. */
const UNPROVED_TYPES = ['terraform', 'moved', 'removed'];

export function assumptionsOnUnprovedBlocks({ before, after }: EditedBlocks): string[] {
  const isChanged = (type: string): boolean => {
    const [was, is] = [partsOf(before, type), partsOf(after, type)];
    // A resource that moves out of a module may need its provider declared.
    const isAdded = (part: string): boolean => !was.includes(part) && !part.startsWith('required_providers ');
    return was.some((part) => !is.includes(part)) || is.some(isAdded);
  };
  return UNPROVED_TYPES.filter(isChanged).map(
    (type) => `its change to a ${type} block, which the proof does not cover, does no harm`,
  );
}

function partsOf(blocks: readonly Block[], type: string): string[] {
  const parts = blocks.filter((block) => block.type === type).flatMap(({ body }) => childrenOf(body));
  const texts = parts.flatMap((part) =>
    part.kind === 'block' && part.type === 'required_providers'
      ? childrenOf(part.body).map((entry) => `required_providers ${textOf(entry)}`)
      : [textOf(part)],
  );
  // An edit nearby may align them anew.
  return texts.map((text) => text.replace(/\s+/g, ' '));
}
