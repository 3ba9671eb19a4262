import { createHash, randomBytes } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { FileChange } from '../fix.ts';
import { exists } from './file-operations.ts';

const VERSION = 1;

/** What it takes to undo a write. The texts themselves wait in files beside their targets. */
export interface Journal {
  readonly path: string;
  readonly id: string;
  readonly pid: number;
  readonly entries: readonly Entry[];
  /** The folders that the write creates, outermost first. */
  readonly folders: readonly string[];
}

export interface Entry {
  readonly path: string;
  /** Digests of the content. A new file has no `before`. */
  readonly before: string | undefined;
  readonly after: string;
  /** The new text, until it is renamed to `path`. */
  readonly staged: string;
  /** The old file, or an empty marker for a new one. It is made after `staged`. */
  readonly backup: string;
}

interface StoredJournal {
  readonly version: number;
  readonly id: string;
  readonly pid: number;
  readonly files: readonly Pick<Entry, 'path' | 'before' | 'after'>[];
  readonly folders: readonly string[];
}

export function newJournal(path: string, changes: readonly FileChange[], folders: readonly string[]): Journal {
  return fromStored(path, {
    version: VERSION,
    id: randomBytes(6).toString('hex'),
    pid: process.pid,
    files: changes.map(({ path, before, after }) => ({
      path,
      before: before === undefined ? undefined : digest(before),
      after: digest(after),
    })),
    folders,
  });
}

/** Its paths are relative, so that it still holds when the repository is moved or mounted elsewhere. */
export function journalText({ path, id, pid, entries, folders }: Journal): string {
  const local = (target: string): string => relative(dirname(path), target);
  const files = entries.map((entry) => ({ path: local(entry.path), before: entry.before, after: entry.after }));
  const stored: StoredJournal = { version: VERSION, id, pid, files, folders: folders.map(local) };
  return `${JSON.stringify(stored, null, 2)}\n`;
}

/** A journal that is `torn` was never completed, so its write had not begun. */
export function readJournal(path: string): Journal | 'torn' | 'foreign' {
  if (!lstatSync(path).isFile()) return 'foreign';
  const text = readFileSync(path, 'utf8');
  let stored: Partial<StoredJournal> | null;
  try {
    stored = JSON.parse(text);
  } catch {
    return 'torn';
  }
  return stored && isStoredJournal(stored) ? fromStored(path, stored) : 'foreign';
}

function isStoredJournal(stored: Partial<StoredJournal>): stored is StoredJournal {
  const { version, id, pid, files, folders } = stored;
  return (
    version === VERSION &&
    /^[0-9a-f]{12}$/.test(String(id)) &&
    typeof pid === 'number' &&
    pid > 0 &&
    Array.isArray(files) &&
    files.every((file) => typeof file?.path === 'string' && typeof file.after === 'string') &&
    Array.isArray(folders) &&
    folders.every((folder) => typeof folder === 'string')
  );
}

function fromStored(path: string, { id, pid, files, folders }: StoredJournal): Journal {
  const entries = files.map(({ path: local, before, after }, index): Entry => {
    const target = resolve(dirname(path), local);
    // Terraform ignores a file whose name starts with a dot.
    const beside = join(dirname(target), `.tffix-${id}-${index}`);
    return { path: target, before, after, staged: `${beside}.new`, backup: `${beside}.old` };
  });
  return { path, id, pid, entries, folders: folders.map((folder) => resolve(dirname(path), folder)) };
}

/** Undefined where nothing is there. */
export function digestOfFile(path: string): string | undefined {
  if (!exists(path)) return undefined;
  return lstatSync(path).isFile() ? digest(readFileSync(path)) : 'not a file';
}

function digest(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
