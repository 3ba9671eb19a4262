import { accessSync, constants, lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { throwIfAny } from '../../config/config-error.ts';
import type { Problem } from '../../config/model.ts';
import { ancestors } from '../../config/paths.ts';
import type { FileChange } from '../fix.ts';
import { createDurably, exists, explained, fill, succeeds, syncFolders, type WriteContext } from './file-operations.ts';
import { digestOfFile, type Entry, type Journal, journalText, newJournal } from './journal.ts';
import { JOURNAL_NAME } from './journal-file.ts';
import { finish, foldersOf, rollBack } from './settle.ts';

/** A write whose new files are in place, and whose old ones can still come back. */
interface Transaction {
  readonly warnings: readonly Problem[];
  keep(): void;
  undo(): void;
}

const UNTOUCHED = 'No file was changed.';
const UNSETTLED = 'The next `tffix --write` finishes or undoes this write before anything else.';

/** Replaces all the files or none, and throws a ConfigError in the latter case. The paths must be real ones. */
export function beginWrite(changes: readonly FileChange[], top: string, context: WriteContext): Transaction {
  const { files, label } = context;
  const journal = newJournal(join(top, JOURNAL_NAME), changes, missingFolders(changes));
  const settle = (how: typeof finish, what: string): void =>
    explained(`Cannot ${what}`, UNSETTLED, () => how(journal, context));
  const undo = (): void => settle(rollBack, 'undo the write');
  const writing = <T>(path: string, action: () => T): T => explained(`Cannot write ${label(path)}`, UNTOUCHED, action);

  refuseUnfit(journal, context);
  const warnings = journal.entries.flatMap((entry) => hardLinkWarning(entry, context));
  // Creating the journal is also what keeps a second run out.
  const descriptor = writing(journal.path, () => files.openSync(journal.path, 'wx'));
  try {
    writing(journal.path, () => fill(files, descriptor, journalText(journal)));
    syncFolders(files, [top]);
    for (const folder of journal.folders) writing(folder, () => files.mkdirSync(folder));
    for (const [index, change] of changes.entries()) {
      writing(change.path, () => stage(journal.entries[index] as Entry, change, context));
    }
    syncFolders(files, foldersOf(journal));
    refuseUnfit(journal, context);
    for (const { staged, path } of journal.entries) writing(path, () => files.renameSync(staged, path));
    syncFolders(files, foldersOf(journal));
  } catch (error) {
    undo();
    throw error;
  }
  return { warnings, keep: () => settle(finish, 'remove the backups of the write'), undo };
}

function stage({ path, staged, backup }: Entry, { before, after }: FileChange, { files }: WriteContext): void {
  const original = before === undefined ? undefined : lstatSync(path);
  createDurably(files, staged, after, original);
  // A second name for the old file needs no space, and brings back its times, owner and links.
  if (original && succeeds(() => files.linkSync(path, backup))) return;
  createDurably(files, backup, before ?? '', original);
}

function refuseUnfit({ entries }: Journal, { label }: WriteContext): void {
  const problems = entries.flatMap((entry) => {
    const message = `Cannot write ${label(entry.path)}`;
    const reason = explained(message, UNTOUCHED, () => whyUnfit(entry));
    return reason ? [{ message: `${message}: ${reason}`, detail: UNTOUCHED }] : [];
  });
  throwIfAny(problems);
}

function whyUnfit({ path, before }: Entry): string | undefined {
  if (before === undefined) return exists(path) ? 'it was to be a new file, and it exists' : undefined;
  if (digestOfFile(path) !== before) return 'it has changed since it was read';
  // A rename would replace a read-only file without complaint, and root passes every check of access.
  const isWritable = (lstatSync(path).mode & 0o222) !== 0 && succeeds(() => accessSync(path, constants.W_OK));
  return isWritable ? undefined : 'it is read-only';
}

/** The fix was proved for this path alone, so the file's other names must not change with it. */
function hardLinkWarning({ path, before }: Entry, { label }: WriteContext): Problem[] {
  if (before === undefined || lstatSync(path).nlink <= 1) return [];
  return [{ message: `${label(path)} was a hard link`, detail: 'Its other names keep the old text.' }];
}

function missingFolders(changes: readonly FileChange[]): string[] {
  const folders = new Set(changes.flatMap(({ path }) => ancestors(dirname(path))));
  return [...folders].filter((folder) => !exists(folder)).sort();
}
