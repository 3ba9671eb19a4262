import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ancestors } from '../../config/paths.ts';
import type { Workspace } from '../../config/workspace.ts';

/** It lies at the top of the repository for as long as a write is under way. */
export const JOURNAL_NAME = '.tffix-journal.json';

/** Without git the top depends on where a run starts, so an earlier run may have had another. */
export function findJournals({ repository, selected, top }: Workspace): string[] {
  const dirs = [top, ...selected].flatMap((dir) => (repository.isGit ? repository.upFrom(dir) : ancestors(dir)));
  return [...new Set(dirs)].map((dir) => join(dir, JOURNAL_NAME)).filter((path) => existsSync(path));
}
