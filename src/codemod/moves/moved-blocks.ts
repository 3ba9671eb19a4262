import { dirname, join } from 'node:path';
import type { Module } from '../../config/model.ts';
import type { Workspace } from '../../config/workspace.ts';
import { addBlockAfter, appendBlock } from '../../hcl/edit-bodies.ts';
import { rewrite } from '../../hcl/layout.ts';
import { formatAddress } from '../../plan/address.ts';
import type { KnownMove } from './from-state.ts';

/**
 * The file that takes the blocks, and its new text: after the root's last `moved` block, or else in `moved.tf`.
 * `unitDir` is the folder that deploys the module, if only one does.
 */
export function withMovedBlocks(
  workspace: Workspace,
  module: Module,
  unitDir: string | undefined,
  moves: readonly KnownMove[],
): [string, string] | undefined {
  const blocks = moves
    .map(({ from, to }) => `moved {\n  from = ${formatAddress(from)}\n  to   = ${formatAddress(to)}\n}`)
    .join('\n\n');
  // A linked file is other roots' too, and a file of a Terragrunt unit is not the other units'.
  const mayTakeBlocks = (path: string): boolean =>
    workspace.isEditable(path) &&
    [module.dir, unitDir].includes(dirname(path)) &&
    !workspace.isLinked(path) &&
    !isLeftOutOfCommit(path, module, workspace);
  const last = module.moved.findLast(({ source }) => mayTakeBlocks(source.path));
  if (last) return [last.source.path, rewrite(last.source, addBlockAfter(last, blocks))];

  const path = join(module.dir, 'moved.tf');
  const source = workspace.source(path);
  if (!mayTakeBlocks(source?.path ?? path)) return undefined;
  if (source) return [source.path, rewrite(source, appendBlock(source, blocks))];
  const lineEnd = module.files[0]?.source.text.includes('\r\n') ? '\r\n' : '\n';
  return [path, `${blocks}\n`.replaceAll('\n', lineEnd)];
}

function isLeftOutOfCommit(path: string, { files }: Module, workspace: Workspace): boolean {
  return workspace.isIgnored(path) && files.some(({ source }) => !workspace.isIgnored(source.path));
}
