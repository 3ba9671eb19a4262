// The signs that a root has a deployment beside those whose states were read.
import { join } from 'node:path';
import { someOf } from '../wording.ts';
import { hasRemoteState } from './deployment.ts';
import { isStateFile } from './file-names.ts';
import { sideFilesUnder } from './folders.ts';
import type { Root } from './model.ts';
import { backendFilesOf } from './pull-reach.ts';
import { localStateFiles, mayRead, readLocal } from './state-files.ts';
import { type State, StateError } from './state-format.ts';
import type { Workspace } from './workspace.ts';

const NO_INSTANCES = '[]';

/** `own` are the states of the backend that the root is initialised with, and `given` those from the command line. */
export function problemsOfOtherBackends(
  workspace: Workspace,
  root: Root,
  own: readonly State[],
  given: readonly State[],
): string[] {
  const backends = backendFilesOf(workspace, root);
  const likenesses = [...own, ...given].map(likenessOf);
  const isNew = (likeness: string, position: number): boolean =>
    position >= own.length && (likeness === NO_INSTANCES || likenesses.indexOf(likeness) === position);
  const declared = workspace
    .declarationsOf(root.dir)
    .reduce((sum, { stateFiles, deployed }) => sum + (deployed === false ? 1 : stateFiles.length), 0);
  if (backends.length <= Math.min(own.length, 1) + likenesses.filter(isNew).length + declared) return [];
  const label = workspace.repository.disk.label(root.dir);
  return [
    `${label} has several backend configurations (${someOf(backends)}), and tffix sees only the one that it is initialised with. Save the state of each, and pass them all with --state ${label}=FILE.`,
  ];
}

/** The files that `-state=NAME.tfstate` may deploy a root with. Beside a remote or a declared state they are copies. */
export function namedStateFilesOf(workspace: Workspace, root: Root): string[] {
  const isDeclared = workspace.declarationsOf(root.dir).some(({ stateFiles }) => stateFiles.length > 0);
  if (isDeclared || hasRemoteState(workspace, root)) return [];
  const backendsOwn = localStateFiles(workspace, root).map(({ path }) => path);
  const paths = sideFilesUnder(workspace.repository, root.dir)
    .filter(isStateFile)
    .map((name) => join(root.dir, name));
  return paths.filter((path) => !backendsOwn.includes(path));
}

/** One that is empty, or the same as a state that was read, hides nothing. */
export function problemsOfNamedStates(workspace: Workspace, root: Root, read: readonly State[]): string[] {
  const { disk } = workspace.repository;
  const files = namedStateFilesOf(workspace, root);
  const known = new Set([NO_INSTANCES, ...(files.length > 0 ? read.map(likenessOf) : [])]);
  const unread = files.filter((path) => !known.has(likenessAt(workspace, path)));
  if (unread.length === 0) return [];
  return [
    `Another deployment may have its state in ${someOf(unread.map((path) => disk.label(path)))}. Pass each state with --state ${disk.label(root.dir)}=FILE, or move away those that are not in use.`,
  ];
}

/** The same for two copies of a state, in either format. */
function likenessOf({ instances }: State): string {
  const managed = instances.filter(({ mode }) => mode === 'managed');
  const rows = managed.map(({ module, type, name, key, attributes }) =>
    JSON.stringify([module, type, name, key, attributes.id]),
  );
  return JSON.stringify(rows.sort());
}

function likenessAt(workspace: Workspace, path: string): string {
  try {
    return mayRead(workspace, path) ? likenessOf(readLocal(workspace, path, '')) : '';
  } catch (error) {
    if (error instanceof StateError) return '';
    throw error;
  }
}
