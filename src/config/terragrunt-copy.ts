// Terragrunt runs the engine in a copy of a unit's module, with the unit's own files laid over it.
import { join, relative } from 'node:path';
import { manifestPathOf } from './manifest.ts';
import type { RepositoryFiles } from './model.ts';
import { isInside } from './paths.ts';
import type { Repository } from './repository.ts';
import type { Unit } from './terragrunt.ts';

const CACHE = '.terragrunt-cache';

/** Where modules were last installed for a unit: in one of its copies, in its own folder, or in that of its module. */
export function initialisedFolderOf(repository: Repository, dir: string, { moduleDir, subfolder }: Unit): string {
  const { disk } = repository;
  const foldersIn = (parent: string): string[] =>
    disk
      .entries(parent)
      .filter(({ kind, isLink }) => kind === 'folder' && !isLink)
      .map(({ path }) => path);
  // The names of the two levels are hashes, of the unit's path and of each source that it has had.
  const copies = (disk.entry(dir, CACHE) ? foldersIn(join(dir, CACHE)) : []).flatMap(foldersIn);
  const [latest] = [...copies.map((copy) => join(copy, subfolder)), dir]
    .flatMap((folder) => {
      const manifest = manifestPathOf(repository, folder);
      return manifest === undefined ? [] : { folder, time: disk.modifiedAt(manifest) };
    })
    .sort((a, b) => b.time - a.time);
  return latest?.folder ?? moduleDir;
}

/** The files as `file()` and its family see them in the copy. */
export function filesOfUnit(files: RepositoryFiles, dir: string, { moduleDir }: Unit): RepositoryFiles {
  if (moduleDir === dir) return files;
  const inUnit = (path: string): string | undefined =>
    isInside(moduleDir, path) && isCopied(relative(moduleDir, path)) ? join(dir, relative(moduleDir, path)) : undefined;
  const { rewritten } = files;
  return {
    read(path) {
      const own = inUnit(path);
      const bytes = own === undefined ? null : files.read(own);
      return bytes === null ? files.read(path) : bytes;
    },
    list(folder) {
      const own = inUnit(folder);
      const [below, above] = [files.list(folder), own === undefined ? [] : files.list(own)];
      return below && above && [...new Set([...below, ...above.filter(isCopied)])].sort();
    },
    rewritten:
      rewritten &&
      ((folder) => {
        const own = inUnit(folder);
        return new Map([...rewritten(folder), ...(own === undefined ? [] : rewritten(own))]);
      }),
  };
}

function isCopied(path: string): boolean {
  return !/(^|[/\\])\./.test(path);
}
