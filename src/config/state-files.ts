import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { localStatePaths } from './backend.ts';
import { systemReason } from './config-error.ts';
import { Disk, realPathOf } from './disk.ts';
import { STATE_FILE, WORKSPACES_FOLDER } from './file-names.ts';
import type { Root } from './model.ts';
import { parseState, type State, StateError } from './state-format.ts';
import type { Workspace } from './workspace.ts';

/** As they are now, and not as the run first saw the disk. */
export function localStateFiles({ repository }: Workspace, root: Root): { path: string; name: string }[] {
  const paths = localStatePaths(repository, root);
  if (!paths) return [];
  const folder = realPathOf(paths.workspaces);
  const names = folder === undefined ? [] : new Disk(folder).entries(folder).map(({ name }) => name);
  return [
    { path: paths.file, name: 'default' },
    ...names.map((name) => ({ path: join(paths.workspaces, name, STATE_FILE), name })),
  ].filter(({ path }) => realPathOf(path) !== undefined);
}

export function mayRead({ repository }: Workspace, path: string): boolean {
  const real = realPathOf(path);
  return real !== undefined && repository.holds(real) && statSync(real).isFile();
}

export function readLocal(workspace: Workspace, path: string, name: string): State {
  const label = workspace.repository.disk.label(path);
  if (!mayRead(workspace, path)) {
    throw new StateError(`${label} is not a file of the repository, so it is read only if --state names it.`);
  }
  return { label, name, workspace: name, ...readStamped(path, label) };
}

export function readGivenFile(path: string, label: string): State {
  const workspace = basename(dirname(dirname(path))) === WORKSPACES_FOLDER ? basename(dirname(path)) : undefined;
  // Under the name that every state has, it would be paired with some `terraform.tfvars`.
  const name =
    workspace ?? (basename(path) === STATE_FILE ? 'default' : basename(path).replace(/(\.tfstate)?(\.json)?$/, ''));
  return { label, name, workspace, ...readStamped(path, label) };
}

function readStamped(path: string, label: string): Pick<State, 'instances' | 'isOutdated'> {
  const stamp = (): string => {
    const stats = realPathOf(path) ? statSync(path) : undefined;
    // A pipe, as from `<(terraform state pull)`, is gone once it is read.
    return stats?.isFile() ? `${stats.mtimeMs} ${stats.size}` : '';
  };
  const first = stamp();
  return { instances: readInstances(() => readFileSync(path), label), isOutdated: () => stamp() !== first };
}

export function readInstances(read: () => Buffer | string, label: string): State['instances'] {
  let content: Buffer | string;
  try {
    content = read();
  } catch (error) {
    throw new StateError(`Cannot read ${label}: ${systemReason(error)}.`);
  }
  return parseState(content, label);
}
