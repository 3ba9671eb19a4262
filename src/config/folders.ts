import { isConfigFile, isNativeConfigFile, TERRAGRUNT_FILE } from './file-names.ts';
import type { Repository } from './repository.ts';

/** The folders at or under `start` that hold configuration. */
export function configFolders(repository: Repository, start: string): string[] {
  return foldersUnder(repository, start).filter((dir) =>
    repository.disk
      .entries(dir)
      .some(({ name, kind }) => kind !== 'folder' && (isConfigFile(name) || name === TERRAGRUNT_FILE)),
  );
}

const disguisedByRepository = new WeakMap<Repository, ReadonlySet<string>>();

/** Whether a link leads to the file whose own name does not tell that it is code. */
export function hasDisguise(repository: Repository, path: string): boolean {
  let disguised = disguisedByRepository.get(repository);
  if (!disguised) {
    const links = foldersUnder(repository, repository.top).flatMap((dir) =>
      repository.disk.entries(dir).filter(({ isLink, name }) => isLink && !isNativeConfigFile(name)),
    );
    disguised = new Set(links.map((link) => link.path));
    disguisedByRepository.set(repository, disguised);
  }
  return disguised.has(path);
}

/** With `start` itself. Links to folders are not followed, so no loop is. */
function foldersUnder(repository: Repository, start: string): string[] {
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
