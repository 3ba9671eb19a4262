import { join, posix } from 'node:path';
import type { Declarations } from './declarations.ts';
import { SETTINGS_FILE } from './file-names.ts';
import { configFolders } from './folders.ts';
import type { Problem } from './model.ts';
import type { Repository } from './repository.ts';

/** Warnings about settings that have no effect, though their author may count on them to hold a fix. */
export function idleSettings(repository: Repository, declarations: Declarations, roots: readonly string[]): Problem[] {
  const { top, disk } = repository;
  const above = new Set(roots.flatMap((root) => repository.upFrom(root)));
  const unread = [...above].filter((dir) => dir !== top && disk.entry(dir, SETTINGS_FILE));
  // Only a glob that matches none of the roots at hand is worth a walk of the repository.
  const isInDoubt = declarations.globsMatchingNone(roots).length > 0;
  const unmatched = isInDoubt ? declarations.globsMatchingNone([...roots, ...configFolders(repository, top)]) : [];
  return [
    ...unread.map((dir) => ({
      message: `${disk.label(join(dir, SETTINGS_FILE))} is not read`,
      detail: `Only ${disk.label(join(top, SETTINGS_FILE))} is. Move the settings there, with paths that count from its folder.`,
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
