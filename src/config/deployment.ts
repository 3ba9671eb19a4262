import { join } from 'node:path';
import { localStatePaths, recordedBackend } from './backend.ts';
import type { Entry } from './disk.ts';
import { isConfigFile, isStateFile } from './file-names.ts';
import { sideFilesUnder } from './folders.ts';
import type { ModuleNode, Root } from './model.ts';
import { stateBlockOf } from './module.ts';
import type { Workspace } from './workspace.ts';

/** The files of tools that keep a root's state for it. */
const TOOL_FILES: readonly (readonly [RegExp, string])[] = [
  [/^(terragrunt(\.stack)?\.hcl(\.json)?|root\.hcl)$/, 'a Terragrunt file'],
  [/^atlantis\.ya?ml$/, 'an Atlantis file'],
  [/^\.spacelift$/, 'a Spacelift folder'],
  [/\.tm(\.hcl)?$/, 'a Terramate file'],
  [/^\.?atmos\.(ya?ml|d)$/, 'an Atmos file'],
  [/\.tfbackend$/, 'a backend configuration'],
  [/^\.terraformignore$/, 'a file for remote runs'],
];

const STATE_READERS = ['terraform_remote_state', 'tfe_outputs'];
const STATE_READER_BLOCK = new RegExp(`^[ \\t]*data[ \\t]+"?(${STATE_READERS.join('|')})\\b`, 'm');

/** Why a root may be deployed, as a noun phrase such as `a backend "s3" block`. Undefined if nothing says so. */
export function deploymentSign(workspace: Workspace, root: Root): string | undefined {
  const { repository } = workspace;
  const block = stateBlockOf(root.tree.module);
  if (block) return `a ${[block.type, ...block.labels.map((label) => `"${label}"`)].join(' ')} block`;
  const state = repository.disk.entries(root.dir).find(({ name }) => /\.tfstate(\.backup|\.d)?$/.test(name));
  if (state) return `state in ${repository.disk.label(join(root.dir, state.name))}`;
  const below = sideFilesUnder(repository, root.dir).find(isStateFile);
  if (below) return `state in ${repository.disk.label(join(root.dir, below))}`;
  const recorded = recordedBackend(repository, root);
  if (recorded) return `a "${recorded.type}" backend, set up by an earlier init`;
  const reader = stateReaderIn(root.tree);
  if (reader) return `a ${reader} data source`;
  return toolSign(workspace, root) ?? folderSigns(workspace, root).find((signs) => signs.reader)?.reader;
}

/** Whether a root's real state is kept elsewhere, so that a state file beside it is a stray. */
export function hasRemoteState(workspace: Workspace, root: Root): boolean {
  if (root.terragruntFile || !localStatePaths(workspace.repository, root)) return true;
  return stateBlockOf(root.tree.module) === undefined && toolSign(workspace, root) !== undefined;
}

function toolSign(workspace: Workspace, root: Root): string | undefined {
  return folderSigns(workspace, root).find((signs) => signs.tool)?.tool;
}

function stateReaderIn(node: ModuleNode): string | undefined {
  for (const { mode, type } of node.module.resources.values()) {
    if (mode !== 'managed' && STATE_READERS.includes(type)) return type;
  }
  return [...node.children.values()].map(stateReaderIn).find((type) => type !== undefined);
}

interface FolderSigns {
  readonly tool: string | undefined;
  readonly reader: string | undefined;
}

/** Thousands of roots share the folders above them. */
const signsByListing = new WeakMap<readonly Entry[], FolderSigns>();

function folderSigns(workspace: Workspace, root: Root): FolderSigns[] {
  const { disk } = workspace.repository;
  return workspace.repository.upFrom(root.dir).map((dir) => {
    const entries = disk.entries(dir);
    const signs = signsByListing.get(entries) ?? signsIn(workspace, dir, entries);
    signsByListing.set(entries, signs);
    return signs;
  });
}

function signsIn(workspace: Workspace, dir: string, entries: readonly Entry[]): FolderSigns {
  let tool: string | undefined;
  let reader: string | undefined;
  for (const { name, path } of entries) {
    const place = (): string => workspace.repository.disk.label(join(dir, name));
    const kind = TOOL_FILES.find(([pattern]) => pattern.test(name))?.[1];
    if (kind) tool ??= `${kind} (${place()})`;
    const type = isConfigFile(name) && STATE_READER_BLOCK.exec(workspace.source(path)?.text ?? '')?.[1];
    if (type) reader ??= `a ${type} data source (${place()})`;
  }
  return { tool, reader };
}
