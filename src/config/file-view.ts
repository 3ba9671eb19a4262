import { basename, dirname, join } from 'node:path';
import type { Source } from '../hcl/ast.ts';
import { attempt, fail } from './config-error.ts';
import { byName, type Entry } from './disk.ts';
import { isConfigFile, isNativeConfigFile } from './file-names.ts';
import { hasDisguise } from './folders.ts';
import type { RepositoryFiles } from './model.ts';
import { isInside, slashedRelative } from './paths.ts';
import type { Repository } from './repository.ts';

export interface Change {
  readonly path: string;
  /** Undefined for a new file. */
  readonly before: string | undefined;
  readonly after: string;
}

/** Every path that any view has given a text. Views share it, so that a new view copies only one flat array. */
interface Slots {
  readonly byPath: Map<string, number>;
  readonly paths: string[];
  /** The slots of the files that `overlaidData` gives. */
  readonly ofData: number[];
  /** The slots of a folder's paths. A list only grows, so that whoever keeps one sees those of later views too. */
  readonly byFolder: Map<string, number[]>;
  /** The texts that were given most lately, the oldest first. */
  readonly recent: Source[];
}

const MOST_RECENT = 48;

/** The repository's files, with some texts laid over them. */
export class FileView {
  readonly repository: Repository;
  readonly #slots: Slots;
  readonly #overlay: readonly (Source | undefined)[];
  #noted: Set<string> | undefined;

  constructor(
    repository: Repository,
    slots: Slots = { byPath: new Map(), paths: [], ofData: [], byFolder: new Map(), recent: [] },
    overlay: readonly (Source | undefined)[] = [],
  ) {
    this.repository = repository;
    this.#slots = slots;
    this.#overlay = overlay;
  }

  /** Also for a path that does not exist yet. */
  realPath(path: string): string {
    const real = this.repository.disk.realPath(path);
    return real ?? (dirname(path) === path ? path : join(this.realPath(dirname(path)), basename(path)));
  }

  /** Everything in a folder but its subfolders, sorted by name. */
  files(dir: string): readonly Entry[] {
    this.#noted?.add(dir);
    const files = this.repository.disk.entries(dir).filter((entry) => entry.kind !== 'folder');
    const given = this.#slots.byFolder.get(dir);
    if (!given?.length) return files;
    const added = given
      .flatMap((slot) => this.#overlay[slot]?.path ?? [])
      .filter((path) => !files.some((file) => file.name === basename(path)))
      .map((path): Entry => ({ name: basename(path), kind: 'file', path, isLink: false }));
    return added.length > 0 ? [...files, ...added].sort(byName) : files;
  }

  configFiles(dir: string): readonly Entry[] {
    if (this.#slots.byFolder.get(dir)?.length) return this.files(dir).filter((file) => isConfigFile(file.name));
    this.#noted?.add(dir);
    return this.repository.disk.configFiles(dir);
  }

  source(path: string): Source {
    this.#noted?.add(dirname(path));
    return this.#overlaid(path) ?? this.repository.disk.source(path);
  }

  /** Reads a file that was found in `dir`, unless it is a link that may not be followed. */
  open(dir: string, file: Entry): Source {
    const { disk } = this.repository;
    if (file.isLink && file.kind === 'broken') {
      fail(`Cannot read ${disk.label(file.path)}: it is a link that leads to no file`);
    }
    if (file.isLink && !this.repository.mayFollowLink(file.path)) {
      fail(
        `${disk.label(join(dir, file.name))} is a link that leaves the repository`,
        'tffix reads nothing outside the repository.',
      );
    }
    if (file.isLink) return this.source(file.path);
    this.#noted?.add(dir);
    return this.#overlaid(file.path) ?? disk.source(file.path, file.kind === 'file');
  }

  withTexts(texts: ReadonlyMap<string, string>): FileView {
    const overlay = this.#overlay.slice();
    for (const [path, text] of texts) {
      if (this.#overlaid(path)?.text === text) continue;
      this.repository.disk.countText(text);
      const slot = this.#slotOf(path);
      while (overlay.length < slot) overlay.push(undefined);
      overlay[slot] = this.#textOnDisk(path) === text ? undefined : this.#sourceOf(path, text);
    }
    return new FileView(this.repository, this.#slots, overlay);
  }

  /** The same view, which adds to `folders` each one that it lists or reads a file in. */
  noting(folders: Set<string>): FileView {
    const view = new FileView(this.repository, this.#slots, this.#overlay);
    view.#noted = folders;
    return view;
  }

  /** A test of whether another view has the same files in these folders. */
  agreementOn(folders: Iterable<string>): (other: FileView) => boolean {
    const watched = Array.from(folders, (dir) => this.#slotsIn(dir));
    return (other) => watched.every((slots) => slots.every((slot) => this.#overlay[slot] === other.#overlay[slot]));
  }

  pathsDifferingFrom(other: FileView): string[] {
    return this.#slots.paths.filter((_, slot) => this.#overlay[slot] !== other.#overlay[slot]);
  }

  /** What `file()` sees in this view, which may hold the templates of a module that a fix adds. */
  over(onDisk: RepositoryFiles): RepositoryFiles {
    if (this.#overlay.length === 0) return onDisk;
    return {
      read: (path) => {
        const source = this.#overlaid(this.realPath(path));
        return source ? Buffer.from(source.text) : onDisk.read(path);
      },
      list: (dir) => {
        const stored = onDisk.list(dir);
        return stored && [...new Set([...stored, ...this.#overlaidUnder(dir).keys()])].sort();
      },
      rewritten: (dir) => this.#overlaidUnder(dir),
    };
  }

  #overlaidSources(): Source[] {
    return this.#overlay.filter((source) => source !== undefined);
  }

  /** The overlaid files that are not native code, or that a link offers under another extension. */
  overlaidData(): Source[] {
    return this.#slots.ofData.flatMap((slot) => this.#overlay[slot] ?? []);
  }

  changes(): Change[] {
    return this.#overlaidSources()
      .map(({ path, text }) => ({ path, before: this.#textOnDisk(path), after: text }))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  #overlaid(path: string): Source | undefined {
    const slot = this.#overlay.length > 0 ? this.#slots.byPath.get(path) : undefined;
    return slot === undefined ? undefined : this.#overlay[slot];
  }

  #overlaidUnder(named: string): Map<string, string> {
    const dir = this.realPath(named);
    const sources = this.#overlaidSources().filter(({ path }) => path !== dir && isInside(dir, path));
    return new Map(sources.map(({ path, text }) => [slashedRelative(dir, path), text]));
  }

  /** Each caller of a module asks for the same edit to it. As one object, that is parsed and proved once. */
  #sourceOf(path: string, text: string): Source {
    const { recent } = this.#slots;
    const position = recent.findIndex((source) => source.path === path && source.text === text);
    const [source = { path, text }] = position === -1 ? [] : recent.splice(position, 1);
    if (recent.push(source) > MOST_RECENT) recent.shift();
    return source;
  }

  #slotOf(path: string): number {
    const { byPath, paths, ofData } = this.#slots;
    const slot = byPath.get(path) ?? paths.length;
    if (slot === paths.length) {
      byPath.set(path, slot);
      paths.push(path);
      if (!isNativeConfigFile(path) || hasDisguise(this.repository, path)) ofData.push(slot);
      this.#slotsIn(dirname(path)).push(slot);
    }
    return slot;
  }

  #slotsIn(dir: string): number[] {
    const { byFolder } = this.#slots;
    const slots = byFolder.get(dir) ?? [];
    byFolder.set(dir, slots);
    return slots;
  }

  #textOnDisk(path: string): string | undefined {
    return attempt(() => this.repository.disk.source(path).text);
  }
}
