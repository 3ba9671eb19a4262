import { parsed } from '../../config/parse.ts';
import type { Workspace } from '../../config/workspace.ts';
import type { Block } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';

/** The top-level blocks that only one of two versions of some files has. */
export interface EditedBlocks {
  readonly before: readonly Block[];
  readonly after: readonly Block[];
}

export function editedBlocks(base: Workspace, rewritten: Workspace, paths: readonly string[]): EditedBlocks {
  const blocksIn = (workspace: Workspace): Block[] =>
    paths.flatMap((path) => workspace.source(path) ?? []).flatMap((source) => parsed(source).body.blocks);
  const without = (blocks: readonly Block[], others: readonly Block[]): Block[] => {
    const texts = new Set(others.map(textOf));
    return blocks.filter((block) => !texts.has(textOf(block)));
  };
  const [was, is] = [blocksIn(base), blocksIn(rewritten)];
  return { before: without(was, is), after: without(is, was) };
}
