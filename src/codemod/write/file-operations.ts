import fs from 'node:fs';

/** Every call that a write makes to change the disk, so that a test can fail any one of them. */
export type FileOperations = Pick<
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

export const REAL_FILES: FileOperations = fs;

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
