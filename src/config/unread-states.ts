import { someOf } from '../wording.ts';
import { attempt } from './config-error.ts';
import { hasRemoteState } from './deployment.ts';
import { isStateFile, STATE_FILE } from './file-names.ts';
import type { Root } from './model.ts';
import { backendFilesOf } from './pull-reach.ts';
import { mayRead, readLocal } from './state-files.ts';
import { type State, StateError } from './state-format.ts';
import type { Workspace } from './workspace.ts';

/** A pull, or a local backend's own files, show only the backend that the root is initialised with. */
export function problemsOfOtherBackends(workspace: Workspace, root: Root, givenCount: number): string[] {
  const backends = backendFilesOf(workspace, root);
  const settled = workspace
    .declarationsOf(root.dir)
    .map(({ stateFiles, deployed }) => (deployed === false ? 1 : stateFiles.length));
  if (backends.length <= settled.reduce((sum, count) => sum + count, 1 + givenCount)) return [];
  const label = workspace.repository.disk.label(root.dir);
  return [
    `${label} has several backend configurations (${someOf(backends)}), and tffix sees only the one that it is initialised with. Save the state of each, and pass them with --state ${label}=FILE in place of pull.`,
  ];
}

/** The files in a root's folder that `-state=NAME.tfstate` may deploy it with. Beside a remote state they are copies. */
export function namedStateFilesOf(workspace: Workspace, root: Root): string[] {
  const files = workspace.repository.disk
    .entries(root.dir)
    .filter(({ name }) => name !== STATE_FILE && isStateFile(name));
  return files.length === 0 || hasRemoteState(workspace, root) ? [] : files.map(({ path }) => path);
}

/** One that is empty, or the same as a state that was read, hides nothing. */
export function problemsOfNamedStates(workspace: Workspace, root: Root, read: readonly State[]): string[] {
  const { disk } = workspace.repository;
  const files = namedStateFilesOf(workspace, root);
  if (files.length === 0) return [];
  const declared = workspace
    .declarationsOf(root.dir)
    .flatMap(({ stateFiles }) =>
      stateFiles.flatMap((file) => attempt(() => workspace.declaredPath(root.dir, file)) ?? []),
    );
  const known = new Set(['[]', ...read.map(contentOf)]);
  const unread = files.filter((path) => !declared.includes(path) && !known.has(contentAt(workspace, path)));
  if (unread.length === 0) return [];
  const label = disk.label(root.dir);
  return [
    `Another deployment may have its state in ${someOf(unread.map((path) => disk.label(path)))}. Pass each state with --state ${label}=FILE, or move away those that are not in use.`,
  ];
}

function contentOf({ instances }: State): string {
  return JSON.stringify(
    instances.map(({ module, type, name, key, attributes }) => [module, type, name, key, attributes.id]),
  );
}

function contentAt(workspace: Workspace, path: string): string {
  try {
    return mayRead(workspace, path) ? contentOf(readLocal(workspace, path, '')) : '';
  } catch (error) {
    if (error instanceof StateError) return '';
    throw error;
  }
}
