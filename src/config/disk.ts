import { isUtf8 } from 'node:buffer';
import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Source } from '../hcl/ast.ts';
import { ConfigError, fail, systemReason } from './config-error.ts';
import { utf16Order } from './encoding.ts';
import { isConfigFile } from './file-names.ts';
import { placeholderIn } from './placeholders.ts';
import { smallText } from './small-text.ts';

const MAX_FILE_MEGABYTES = 8;
const CHARACTERS_OF_LONG_RUN = 100_000;

export interface Entry {
  readonly name: string;
  /** What the name leads to. A link that dangles or loops, a pipe and a device are `broken`. */
  readonly kind: 'file' | 'folder' | 'broken';
  /** The real path, or that of the entry itself if it is broken. */
  readonly path: string;
  readonly isLink: boolean;
}

/** The file system, read once: every later question gets the first answer. Folders are named by real paths. */
export class Disk {
  readonly #cwd: string;
  readonly #listings = new Map<string, readonly Entry[]>();
  readonly #configFiles = new Map<string, readonly Entry[]>();
  readonly #sources = new Map<string, Source | ConfigError>();
  readonly #realPaths = new Map<string, string | undefined>();
  readonly #unlistable = new Map<string, string>();

  #onLongRun: (() => void) | undefined;
  #charactersRead = 0;

  constructor(cwd: string, onLongRun?: () => void) {
    this.#cwd = cwd;
    this.#onLongRun = onLongRun;
  }

  /** A path as messages show it. */
  label(path: string): string {
    return relative(this.#cwd, path) || '.';
  }

  realPath(path: string): string | undefined {
    if (this.isKnownAsReal(path)) return path;
    if (!this.#realPaths.has(path)) this.#realPaths.set(path, realPathOf(path));
    return this.#realPaths.get(path);
  }

  isKnownAsReal(path: string): boolean {
    return Boolean(this.#listings.get(path)?.length) || this.#realPaths.get(path) === path;
  }

  /** Sorted by name. Empty for a folder that cannot be listed. */
  entries(dir: string): readonly Entry[] {
    let entries = this.#listings.get(dir);
    if (!entries) {
      entries = this.#list(dir);
      this.#listings.set(dir, entries);
    }
    return entries;
  }

  configFiles(dir: string): readonly Entry[] {
    let files = this.#configFiles.get(dir);
    if (!files) {
      files = this.entries(dir).filter(({ kind, name }) => kind !== 'folder' && isConfigFile(name));
      this.#configFiles.set(dir, files);
    }
    return files;
  }

  whyUnlistable(dir: string): string | undefined {
    this.entries(dir);
    return this.#unlistable.get(dir);
  }

  entry(dir: string, name: string): Entry | undefined {
    return this.entries(dir).find((entry) => entry.name === name);
  }

  /** `isListed` where a listing has shown it to be a regular file. */
  source(path: string, isListed = false): Source {
    let source = this.#sources.get(path);
    if (!source) {
      source = this.#read(path, isListed);
      this.#sources.set(path, source);
      if ('text' in source) this.countText(source.text);
    }
    if (source instanceof ConfigError) throw source;
    return source;
  }

  bytes(path: string): Buffer {
    return this.#guarded(path, () => readFileSync(path));
  }

  /** In milliseconds. */
  modifiedAt(path: string): number {
    return this.#guarded(path, () => statSync(path).mtimeMs);
  }

  forget(path: string): void {
    this.#sources.delete(path);
  }

  /** A text that is read or rewritten brings the run nearer to being a long one. */
  countText(text: string): void {
    this.#charactersRead += text.length;
    if (this.#charactersRead < CHARACTERS_OF_LONG_RUN) return;
    this.#onLongRun?.();
    this.#onLongRun = undefined;
  }

  #guarded<Content>(path: string, read: () => Content): Content {
    const refuse = (reason: string): never => fail(`Cannot read ${this.label(path)}: ${reason}`);
    try {
      const stats = statSync(path);
      if (!stats.isFile()) refuse('it is not a regular file');
      if (stats.size > MAX_FILE_MEGABYTES * 2 ** 20) refuse(`it is larger than the limit of ${MAX_FILE_MEGABYTES} MB`);
      return read();
    } catch (error) {
      if (error instanceof ConfigError) throw error;
      return refuse(systemReason(error));
    }
  }

  #list(dir: string): Entry[] {
    try {
      return readdirSync(dir, { withFileTypes: true })
        .map((dirent) => toEntry(dir, dirent))
        .sort(byName);
    } catch (error) {
      this.#unlistable.set(dir, systemReason(error));
      return [];
    }
  }

  #read(path: string, isListed: boolean): Source | ConfigError {
    try {
      const text = (isListed ? smallText(path) : undefined) ?? this.#guarded(path, () => readFileSync(path, 'utf8'));
      const placeholder = placeholderIn(text);
      if (placeholder) fail(`${this.label(path)} is ${placeholder.description}`, placeholder.advice);
      // Either fault of encoding leaves one of these marks, so a file without them needs no second look.
      if (!text.includes('\uFFFD') && !text.slice(0, 2).includes('\0')) return { path, text };
      const bytes = this.bytes(path);
      const advice = 'Terraform reads only UTF-8. Save the file in that encoding.';
      if (utf16Order(bytes)) fail(`${this.label(path)} is encoded as UTF-16`, advice);
      if (!isUtf8(bytes)) fail(`${this.label(path)} is not valid UTF-8`, advice);
      return { path, text };
    } catch (error) {
      if (error instanceof ConfigError) return error;
      throw error;
    }
  }
}

export function byName(a: Entry, b: Entry): number {
  return a.name < b.name ? -1 : 1;
}

export function realPathOf(path: string): string | undefined {
  try {
    // Most paths that are missing are expected to be, and an exception costs more than a second call.
    return existsSync(path) ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}

function toEntry(dir: string, dirent: Dirent): Entry {
  const { name } = dirent;
  const own = dir.endsWith(sep) ? join(dir, name) : dir + sep + name;
  const isLink = dirent.isSymbolicLink();
  const path = isLink ? realPathOf(own) : own;
  const target = isLink && path ? statSync(path) : dirent;
  if (path && target.isFile()) return { name, kind: 'file', path, isLink };
  if (path && target.isDirectory()) return { name, kind: 'folder', path, isLink };
  return { name, kind: 'broken', path: own, isLink };
}
