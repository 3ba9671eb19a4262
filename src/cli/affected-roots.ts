import { readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Catalog } from '../catalog/facts.ts';
import { orProblems } from '../codemod/or-problems.ts';
import { attempt } from '../config/config-error.ts';
import { isConfigFile, SETTINGS_FILE } from '../config/file-names.ts';
import { configFolders, holdsConfig, linksUnder } from '../config/folders.ts';
import type { RepositoryFiles } from '../config/model.ts';
import { ancestors, isInside } from '../config/paths.ts';
import type { Repository } from '../config/repository.ts';
import { unitFileIn } from '../config/terragrunt.ts';
import type { Workspace } from '../config/workspace.ts';
import { planWithoutScreening } from '../plan/check.ts';
import type { Changes } from './git-changes.ts';

/** These bear on every root at or under their folder. */
const INHERITED = [SETTINGS_FILE, '.gitignore', '.terraform-version', '.opentofu-version', '.tool-versions'];

/** Those of the selected roots whose findings may change with these paths. `shared` are files that all of them use. */
export function affectedRoots(
  workspace: Workspace,
  { paths: listed, formerCallees }: Changes,
  shared: readonly string[],
  catalog: Catalog,
): string[] {
  const { disk } = workspace.repository;
  const changed = withLinks(workspace.repository, listed);
  const paths = new Set(changed);
  const isChanged = (path: string): boolean =>
    [path, disk.realPath(path) ?? path].some((each) => ancestors(each).some((step) => paths.has(step)));
  if (shared.some(isChanged)) return workspace.selected;

  const folders = new Set(changed.flatMap((path) => foldersOf(workspace, path)));
  const callers = new Set([...folders].flatMap((dir) => workspace.callersOf(dir)));
  const scopes = changed.filter((path) => INHERITED.includes(basename(path))).map((path) => dirname(path));
  // A unit may include a file from anywhere.
  const touchesUnits = changed.some((path) => /(?<!\.lock)\.hcl(\.json)?$/.test(path));
  const others = changed.filter((path) => !isConfigFile(basename(path)));
  return workspace.selected.filter(
    (dir) =>
      callers.has(dir) ||
      // A module that loses its last caller is now checked by itself.
      formerCallees.has(basename(dir)) ||
      scopes.some((scope) => isInside(scope, dir)) ||
      (touchesUnits && unitFileIn(disk, dir) !== undefined) ||
      varFilesOf(workspace, dir).some(isChanged) ||
      (others.length > 0 && readsAny(workspace, dir, others, isChanged, catalog)),
  );
}

/** A link to a file changes with what it leads to, also where that is gone. */
function withLinks(repository: Repository, changed: readonly string[]): string[] {
  const paths = new Set(changed);
  const linksTo = new Map<string, string[]>();
  for (const { at, target } of linksUnder(repository, repository.top)) {
    for (const path of new Set([target, resolve(dirname(at), readlinkSync(at))])) {
      linksTo.set(path, [...(linksTo.get(path) ?? []), at]);
    }
  }
  // One may lead to another.
  for (const path of paths) for (const at of linksTo.get(path) ?? []) paths.add(at);
  return [...paths];
}

/** The folders of configuration that a path is a part of. A folder among the changes is a link or a submodule. */
function foldersOf({ repository }: Workspace, path: string): string[] {
  const { disk } = repository;
  if (isConfigFile(basename(path))) return [dirname(path)];
  const entry = disk.entry(dirname(path), basename(path));
  if (entry?.kind === 'folder') return repository.holds(entry.path) ? configFolders(repository, entry.path) : [];
  const nearest = repository.upFrom(dirname(path)).find((dir) => holdsConfig(repository, dir));
  // What is gone may have been a link to a module.
  return [...(nearest ? [nearest] : []), ...(entry ? [] : [path])];
}

/** Those that may lie outside the root's folder: the declared ones, and what its links lead to. */
function varFilesOf(workspace: Workspace, dir: string): string[] {
  const declared = workspace.declarationsOf(dir).flatMap(({ varFiles }) => varFiles);
  const links = workspace.repository.disk.entries(dir).filter(({ isLink }) => isLink);
  return [...declared.map(({ text }) => join(dir, text)), ...links.map(({ path }) => path)];
}

/** A path given to `file()` may be computed, so only evaluating the root tells. One that cannot be is left to its own changes. */
function readsAny(
  workspace: Workspace,
  dir: string,
  changed: readonly string[],
  isChanged: (path: string) => boolean,
  catalog: Catalog,
): boolean {
  const { disk } = workspace.repository;
  let reads = false;
  const watched = (files: RepositoryFiles): RepositoryFiles => ({
    read(path) {
      reads ||= isChanged(path);
      return files.read(path);
    },
    list(folder) {
      reads ||= changed.some((path) => isInside(disk.realPath(folder) ?? folder, path));
      return files.list(folder);
    },
  });
  for (const declared of workspace.variantsOf(dir)) {
    const root = attempt(() => workspace.root(dir, declared));
    if (root) orProblems(() => planWithoutScreening({ ...root, files: watched(root.files) }, catalog));
  }
  if (!reads) workspace.release(dir);
  return reads;
}
