import { lstatSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { TextMemo } from '../text-memo.ts';
import { attempt } from './config-error.ts';
import type { RepositoryFiles } from './model.ts';
import { ancestors } from './paths.ts';
import { placeholderIn } from './placeholders.ts';
import type { Repository } from './repository.ts';

const REMEMBERED_BYTES = 2 ** 24;

export function repositoryFiles(repository: Repository): RepositoryFiles {
  const { disk } = repository;

  /** The real path; null if nothing is there; undefined if the path, or a link on the way, leaves the repository. */
  function locate(path: string): string | null | undefined {
    for (const candidate of ancestors(resolve(path))) {
      const real = disk.realPath(candidate);
      if (real === undefined && isPresent(candidate)) return undefined;
      if (real === undefined) continue;
      if (!repository.holds(real) || ancestors(real).some((dir) => basename(dir) === '.git')) return undefined;
      return candidate === resolve(path) ? real : null;
    }
    return undefined;
  }

  function collect(dir: string, prefix: string, found: string[]): boolean {
    for (const { name, kind, path, isLink } of disk.entries(dir)) {
      if (isLink && !repository.holds(path)) return false;
      if (kind === 'file') found.push(prefix + name);
      if (kind !== 'folder' || name === '.git') continue;
      // Which files a linked folder adds depends on the pattern, and it may loop.
      if (isLink || !collect(path, `${prefix}${name}/`, found)) return false;
    }
    return true;
  }

  function read(path: string): Buffer | null | undefined {
    const real = locate(path);
    if (typeof real !== 'string') return real;
    const isFile = disk.entry(dirname(real), basename(real))?.kind === 'file';
    const bytes = isFile ? attempt(() => disk.bytes(real)) : undefined;
    return bytes && placeholderIn(bytes) ? undefined : bytes;
  }

  // Roots share their files of settings, and each proof reads them again.
  const recent = new TextMemo<Buffer>(REMEMBERED_BYTES);

  return {
    read(path: string): Buffer | null | undefined {
      const known = recent.get(path);
      if (known) return known;
      const bytes = read(path);
      return bytes && recent.set(path, bytes, path.length + bytes.length);
    },
    list(dir: string): readonly string[] | undefined {
      const real = locate(dir);
      if (real === undefined) return undefined;
      const found: string[] = [];
      return real === null || collect(real, '', found) ? found.sort() : undefined;
    },
  };
}

function isPresent(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}
