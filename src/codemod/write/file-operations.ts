import fs from 'node:fs';
import { ConfigError, fail, systemReason } from '../../config/config-error.ts';
import type { Workspace } from '../../config/workspace.ts';

/** Every call that a write makes to change the disk, so that a test can fail any one of them. */
type FileOperations = Pick<
  typeof fs,
  | 'closeSync'
  | 'fchmodSync'
  | 'fchownSync'
  | 'fsyncSync'
  | 'linkSync'
  | 'mkdirSync'
  | 'openSync'
  | 'renameSync'
  | 'rmdirSync'
  | 'unlinkSync'
  | 'writeFileSync'
>;

export interface WriteContext {
  readonly files: FileOperations;
  /** A path as messages show it. */
  label(path: string): string;
}

export function onRealDisk({ repository }: Workspace): WriteContext {
  return { files: fs, label: (path) => repository.disk.label(path) };
}

/** Creates a file that is on the disk when this returns, with the mode of `like` and, if allowed, its owner. */
export function createDurably(files: FileOperations, path: string, text: string, like?: fs.Stats): void {
  fill(files, files.openSync(path, 'wx', like ? 0o600 : 0o666), text, like);
}

/** The same for a file that is already open, which it closes. */
export function fill(files: FileOperations, descriptor: number, text: string, like?: fs.Stats): void {
  try {
    files.writeFileSync(descriptor, text);
    if (like) {
      // Only root may give a file away, but anyone may choose among their own groups.
      if (!succeeds(() => files.fchownSync(descriptor, like.uid, like.gid))) {
        succeeds(() => files.fchownSync(descriptor, -1, like.gid));
      }
      const mode = like.mode & 0o7777;
      if ((fs.fstatSync(descriptor).mode & 0o7777) !== mode) files.fchmodSync(descriptor, mode);
    }
    files.fsyncSync(descriptor);
  } finally {
    files.closeSync(descriptor);
  }
}

/** Makes the names in these folders durable, where the system has a way to. */
export function syncFolders(files: FileOperations, dirs: Iterable<string>): void {
  for (const dir of new Set(dirs)) {
    succeeds(() => {
      const descriptor = files.openSync(dir, 'r');
      succeeds(() => files.fsyncSync(descriptor));
      files.closeSync(descriptor);
    });
  }
}

/** Tries twice, since a scanner or a network file system may hold a file for a moment. */
export function removeIfThere(files: FileOperations, path: string): void {
  if (exists(path) && !succeeds(() => files.unlinkSync(path))) files.unlinkSync(path);
}

/** Unlike `existsSync`, it sees a link that leads nowhere. */
export function exists(path: string): boolean {
  return succeeds(() => fs.lstatSync(path));
}

export function succeeds(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** Turns an error of the operating system into a problem for the user. */
export function explained<T>(message: string, detail: string | undefined, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    return fail(`${message}: ${systemReason(error)}`, detail);
  }
}
