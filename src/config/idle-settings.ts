import { dirname, join, posix } from 'node:path';
import type { Declarations } from './declarations.ts';
import { SETTINGS_FILE } from './file-names.ts';
import { configFolders } from './folders.ts';
import { workTreeOf } from './git-checkout.ts';
import type { Problem } from './model.ts';
import { isInside } from './paths.ts';
import type { Repository } from './repository.ts';

/** The folders below the top, at or above these, that have a `.tffix.hcl`. */
function foldersWithUnreadSettings(repository: Repository, dirs: readonly string[]): string[] {
  const { top, disk } = repository;
  const above = new Set(dirs.filter((dir) => isUnderUnreadSettings(repository, dir)));
  for (const dir of above) if (dir !== top && isInside(top, dir)) above.add(dirname(dir));
  return [...above].filter((dir) => dir !== top && disk.entry(dir, SETTINGS_FILE));
}

/** Each fix to a shared module asks about all its callers. */
const verdicts = new WeakMap<Repository, Map<string, boolean>>();

function isUnderUnreadSettings(repository: Repository, dir: string): boolean {
  const { top, disk } = repository;
  const known = verdicts.get(repository) ?? new Map<string, boolean>();
  let isUnder = known.get(dir);
  if (isUnder === undefined) {
    const hasOwn = dir !== top && disk.entry(dir, SETTINGS_FILE) !== undefined;
    isUnder = hasOwn || (dir !== top && isInside(top, dir) && isUnderUnreadSettings(repository, dirname(dir)));
    verdicts.set(repository, known.set(dir, isUnder));
  }
  return isUnder;
}

/** Those of them whose settings a run on that folder alone would read, as where a run spans several checkouts. */
export function projectsAround(repository: Repository, dirs: readonly string[]): string[] {
  return foldersWithUnreadSettings(repository, dirs).filter(isOwnTop);
}

const isOwnTop = (dir: string): boolean => (workTreeOf(dir) ?? dir) === dir;

/** Warnings about settings that have no effect, though their author may count on them to hold a fix. */
export function idleSettings(repository: Repository, declarations: Declarations, roots: readonly string[]): Problem[] {
  const { top, disk } = repository;
  // Only a glob that matches none of the roots at hand is worth a walk of the repository.
  const isInDoubt = declarations.globsMatchingNone(roots).length > 0;
  const unmatched = isInDoubt ? declarations.globsMatchingNone([...roots, ...configFolders(repository, top)]) : [];
  return [
    ...foldersWithUnreadSettings(repository, roots).map((dir) => ({
      message: `${disk.label(join(dir, SETTINGS_FILE))} is not read`,
      detail: isOwnTop(dir)
        ? `To have it read, run tffix in ${disk.label(dir)}, on that folder alone. Until then, fixes there are held.`
        : `Only ${disk.label(join(top, SETTINGS_FILE))} is. Move the settings there, with paths that count from its folder.`,
    })),
    ...unmatched.map(({ text, at }) => ({
      message: `No root matches "${text}"`,
      detail: 'A glob counts from the top of the repository, and `*` stands for one folder.',
      at,
    })),
    ...declarations.namesOfNoRoot().map(({ text, at }) => ({
      message: `No root matches "${text}"`,
      detail: `The folder holds no configuration of its own. For the roots under it, write "${posix.join(text, '**')}".`,
      at,
    })),
  ];
}
