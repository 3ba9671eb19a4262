import { dirname } from 'node:path';
import { fail } from '../../config/config-error.ts';
import { exists, removeIfThere, succeeds, syncFolders, type WriteContext } from './file-operations.ts';
import { digestOfFile, type Entry, type Journal } from './journal.ts';

// The files beside the targets tell how far a write got. So either way of ending it can be cut short and run again.

/** Keeps the new files. There is no way back once the first backup is gone. */
export function finish(journal: Journal, { files }: WriteContext): void {
  for (const { backup } of journal.entries) removeIfThere(files, backup);
  syncFolders(files, foldersOf(journal));
  removeIfThere(files, journal.path);
}

export function isFinishing({ entries }: Journal): boolean {
  return entries.some(
    ({ path, after, staged, backup }) => !exists(staged) && !exists(backup) && digestOfFile(path) === after,
  );
}

/** Puts the old files back, unless that would lose an edit that someone has made since. */
export function rollBack(journal: Journal, { files, label }: WriteContext): void {
  const isReplaced = ({ path, before, staged, backup }: Entry): boolean =>
    exists(backup) && !exists(staged) && digestOfFile(path) !== before;
  const replaced = journal.entries.filter(isReplaced);
  const edited = replaced.find(({ path, after }) => digestOfFile(path) !== after);
  if (edited) {
    const [path, backup] = [label(edited.path), label(edited.backup)];
    const advice = edited.before ? `move ${backup}, which is the original, to ${path}` : `remove ${path}`;
    fail(`Cannot undo a write: ${path} has been edited since`, `Save your edit, ${advice}, and run --write again.`);
  }
  for (const { path, before, backup } of replaced) {
    if (before === undefined) files.unlinkSync(path);
    else files.renameSync(backup, path);
  }
  syncFolders(files, foldersOf(journal));
  for (const { staged, backup } of journal.entries) {
    removeIfThere(files, backup);
    removeIfThere(files, staged);
  }
  // A folder that someone else has put a file in stays.
  for (const folder of journal.folders.toReversed()) succeeds(() => files.rmdirSync(folder));
  removeIfThere(files, journal.path);
}

export function foldersOf({ entries, folders }: Journal): string[] {
  return [...entries.map(({ path }) => path), ...folders].map((path) => dirname(path));
}
