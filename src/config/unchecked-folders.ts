import { basename } from 'node:path';
import { someOf } from '../wording.ts';
import { computedUnitSources } from './computed-sources.ts';
import type { FileView } from './file-view.ts';
import { foldersUnder } from './folders.ts';
import type { Problem } from './model.ts';

/** Warnings about the folders under `starts` that may hold a root, and that tffix cannot check. */
export function uncheckedFolders(
  view: FileView,
  starts: readonly string[],
  isWanted: (dir: string) => boolean,
): Problem[] {
  const { disk } = view.repository;
  const folders = [...new Set(starts.flatMap((start) => foldersUnder(view.repository, start)))].sort();
  const problems: Problem[] = [];
  for (const dir of folders) {
    const reason = disk.whyUnlistable(dir);
    if (!reason || !isWanted(dir)) continue;
    // Node replaces the bytes of a name that are not UTF-8, and then finds nothing under it.
    const why = basename(dir).includes('\uFFFD') ? 'its name is not valid UTF-8' : reason;
    problems.push({ message: `${disk.label(dir)} is not checked: ${why}` });
  }
  const units = computedUnitSources(view, folders).filter(({ dir, isBroken }) => !isBroken && isWanted(dir));
  if (units.length > 0) {
    const names = someOf(units.map(({ dir }) => disk.label(dir)));
    problems.push({
      message: `${names} ${units.length === 1 ? 'is' : 'are'} not checked: tffix cannot follow the Terragrunt source`,
      detail: 'If it leads into the repository, write it and each include as a plain path. Otherwise exclude the unit.',
    });
  }
  return problems;
}
