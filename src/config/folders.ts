import { isConfigFile, TERRAGRUNT_FILE } from './file-names.ts';
import type { Repository } from './repository.ts';

/** The folders at or under `start` that hold configuration. Links to folders are not followed, so no loop is. */
export function configFolders(repository: Repository, start: string): string[] {
  const found: string[] = [];
  const pending = [start];
  for (let dir = pending.pop(); dir !== undefined; dir = pending.pop()) {
    let holdsConfig = false;
    for (const { name, kind, path, isLink } of repository.disk.entries(dir)) {
      if (kind !== 'folder') holdsConfig ||= isConfigFile(name) || name === TERRAGRUNT_FILE;
      else if (!isLink && !repository.isToolFolder(path)) pending.push(path);
    }
    if (holdsConfig) found.push(dir);
  }
  return found;
}
