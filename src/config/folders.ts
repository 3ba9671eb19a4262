import { basename, join } from 'node:path';
import { isConfigFile, isNativeConfigFile, isUnitFile } from './file-names.ts';
import { isInside } from './paths.ts';
import type { Repository } from './repository.ts';

/** The folders at or under `start` that hold configuration. */
export function configFolders(repository: Repository, start: string): string[] {
  return foldersUnder(repository, start).filter((dir) => holdsConfig(repository, dir));
}

export function holdsConfig({ disk }: Repository, dir: string): boolean {
  return disk.entries(dir).some(({ name, kind }) => kind !== 'folder' && (isConfigFile(name) || isUnitFile(name)));
}

interface LinkIndex {
  readonly names: ReadonlySet<string>;
  readonly disguised: ReadonlySet<string>;
}

const linkIndexes = new WeakMap<Repository, LinkIndex>();

/** Whether a link leads to the file whose own name does not tell that it is code. */
export function hasDisguise(repository: Repository, path: string): boolean {
  return linkIndexOf(repository).disguised.has(path);
}

/** The names that the repository's links go by. */
export function linkNames(repository: Repository): ReadonlySet<string> {
  return linkIndexOf(repository).names;
}

function linkIndexOf(repository: Repository): LinkIndex {
  let index = linkIndexes.get(repository);
  if (!index) {
    const links = linksUnder(repository, repository.top);
    const disguises = links.filter(({ at }) => !isNativeConfigFile(basename(at)));
    index = {
      names: new Set(links.map(({ at }) => basename(at))),
      disguised: new Set(disguises.map(({ target }) => target)),
    };
    linkIndexes.set(repository, index);
  }
  return index;
}

interface Link {
  readonly at: string;
  readonly target: string;
}

/** There are none under a file, and none are sought outside the repository. */
export function linksUnder(repository: Repository, start: string): Link[] {
  return (repository.holds(start) ? foldersUnder(repository, start) : []).flatMap((dir) =>
    repository.disk
      .entries(dir)
      .filter(({ isLink }) => isLink)
      .map(({ name, path }) => ({ at: join(dir, name), target: path })),
  );
}

/** Whether a walk from `start` that follows links comes to `path`. Both are real. */
export function leadsTo(repository: Repository, start: string, path: string): boolean {
  const reached = new Set([start]);
  for (const each of reached) {
    if (isInside(each, path)) return true;
    for (const { target } of linksUnder(repository, each)) reached.add(target);
  }
  return false;
}

/** With `start` itself. Links to folders are not followed, so no loop is. */
export function foldersUnder(repository: Repository, start: string): string[] {
  const found: string[] = [];
  const pending = [start];
  for (let dir = pending.pop(); dir !== undefined; dir = pending.pop()) {
    found.push(dir);
    for (const { kind, path, isLink } of repository.disk.entries(dir)) {
      if (kind === 'folder' && !isLink && !repository.isToolFolder(path)) pending.push(path);
    }
  }
  return found;
}

/** The files in a root's folder, and in those under it that hold no code, by their paths from it. */
export function sideFilesUnder(repository: Repository, root: string): string[] {
  const { disk } = repository;
  const seen = new Set([root]);
  const under = (dir: string, prefix: string): string[] =>
    disk.entries(dir).flatMap(({ name, kind, path }) => {
      if (kind !== 'folder') return [prefix + name];
      const isOwn = repository.holds(path) && !isInside(path, root) && !repository.isToolFolder(path);
      if (!isOwn || seen.has(path) || holdsConfig(repository, path)) return [];
      seen.add(path);
      return under(path, `${prefix}${name}/`);
    });
  return under(root, '');
}
