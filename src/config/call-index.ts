import { basename, dirname } from 'node:path';
import { type ComputedSource, computedSources } from './computed-sources.ts';
import { attempt } from './config-error.ts';
import type { Entry } from './disk.ts';
import { decodeLeniently } from './encoding.ts';
import { isConfigFile, isOverrideFile, isTofuFile } from './file-names.ts';
import type { FileView } from './file-view.ts';
import { configFolders } from './folders.ts';
import { isLocalSource, resolveLocalSource } from './module-source.ts';
import { blocksOf, parsed, stringArgument } from './parse.ts';
import { placeholderIn } from './placeholders.ts';
import { readUnit, unitFileIn } from './terragrunt.ts';
import { ViewMemo } from './view-memo.ts';

/**
 * Which folders might call which, across the repository and in any view of it. It is made from a search
 * of the texts, so that only the folders that matter to a question are ever parsed.
 */
export class CallIndex {
  readonly #disk: FileView;
  readonly #mentions = new Map<string, Set<string>>();
  readonly #links = new Map<string, Set<string>>();
  readonly #unreadable = new Set<string>();
  /** The local paths in overlaid texts, which wait for the scan to say who links their files. */
  readonly #edited = new Map<string, Set<string>>();
  /** What the scan found in each file, so that no text is searched twice. */
  readonly #scanned = new Map<Entry, { readonly text: string; readonly paths: readonly string[] }>();
  readonly #callees = new ViewMemo<ReadonlySet<string>>();
  #isScanned = false;
  #computed: readonly ComputedSource[] | undefined;

  constructor(disk: FileView) {
    this.#disk = disk;
  }

  get isScanned(): boolean {
    return this.#isScanned;
  }

  possibleCallers(dir: string): Iterable<string> {
    this.#scan();
    return this.#mentions.get(dir) ?? [];
  }

  callees(view: FileView, dir: string): ReadonlySet<string> {
    return this.#callees.get(view, dir, (noting) =>
      calleesOf(noting, dir, (file) => this.#localPathsOf(noting, dir, file)),
    );
  }

  /** The other folders that hold a file through a link. */
  linkers(file: string): string[] {
    this.#scan();
    return [...(this.#links.get(file) ?? [])];
  }

  /** Folders with a file that cannot be read at all, and so might call anything. */
  unreadable(): Iterable<string> {
    this.#scan();
    return this.#unreadable;
  }

  /** The calls and units that the index does not follow. */
  computedSources(): readonly ComputedSource[] {
    this.#computed ??= computedSources(this.#disk);
    return this.#computed;
  }

  noteText(path: string, text: string): void {
    if (!isConfigFile(basename(path))) return;
    this.#edited.set(path, new Set([...(this.#edited.get(path) ?? []), ...localPathsIn(text)]));
    if (this.#isScanned) this.#noteEdits();
  }

  #localPathsOf(view: FileView, dir: string, file: Entry): readonly string[] {
    const text = searchableText(view, dir, file) ?? '';
    const scanned = this.#scanned.get(file);
    return scanned?.text === text ? scanned.paths : localPathsIn(text);
  }

  #noteEdits(): void {
    for (const [path, sources] of this.#edited) {
      for (const dir of [dirname(path), ...(this.#links.get(path) ?? [])]) {
        for (const source of sources) addTo(this.#mentions, targetOf(this.#disk, dir, source), dir);
      }
    }
    this.#edited.clear();
  }

  #scan(): void {
    if (this.#isScanned) return;
    this.#isScanned = true;
    const view = this.#disk;
    const { repository } = view;
    const folders = new Set(configFolders(repository, repository.top));
    for (const dir of folders) {
      const targets = unitTargets(view, dir);
      const unitFile = targets.length === 0 ? unitFileIn(repository.disk, dir) : undefined;
      if (unitFile && isUnreadable(unitFile, searchableText(view, dir, unitFile))) this.#unreadable.add(dir);
      for (const file of view.configFiles(dir)) {
        if (file.isLink && dirname(file.path) !== dir) addTo(this.#links, file.path, dir);
        const text = searchableText(view, dir, file);
        if (isUnreadable(file, text)) this.#unreadable.add(dir);
        const paths = localPathsIn(text ?? '');
        if (text !== undefined) this.#scanned.set(file, { text, paths });
        for (const source of paths) targets.push(targetOf(view, dir, source));
      }
      for (const target of targets) {
        addTo(this.#mentions, target, dir);
        // A chain of calls may pass through a folder that the walk does not reach.
        if (!folders.has(target) && this.callees(view, dir).has(target)) folders.add(target);
      }
    }
    this.#noteEdits();
  }
}

/** The folders that a folder calls, under either engine. Of a broken file, those that it seems to call. */
function calleesOf(view: FileView, dir: string, localPathsOf: (file: Entry) => readonly string[]): Set<string> {
  const byCall = new Map<string, string | undefined>();
  const guessed: string[] = [];
  const files = view.configFiles(dir);
  const overrides = files.filter(({ name }) => isOverrideFile(name));
  for (const file of [...files.filter((each) => !overrides.includes(each)), ...overrides]) {
    const mentioned = localPathsOf(file);
    if (mentioned.length === 0 && !overrides.includes(file)) continue;
    const body = attempt(() => parsed(view.open(dir, file)).body);
    if (!body) guessed.push(...mentioned);
    for (const call of body ? blocksOf(body, 'module') : []) {
      const key = `${isTofuFile(file.name)} ${call.labels[0]}`;
      if (call.body.attributes.has('source')) byCall.set(key, stringArgument(call, 'source'));
    }
  }
  const callees = new Set(unitTargets(view, dir));
  for (const source of [...byCall.values(), ...guessed]) {
    if (source === undefined || !isLocalSource(source)) continue;
    const named = resolveLocalSource(dir, source);
    const real = view.realPath(named);
    if (view.repository.admitModule(real, real !== named)) callees.add(real);
  }
  callees.delete(dir);
  return callees;
}

function unitTargets(view: FileView, dir: string): string[] {
  const file = unitFileIn(view.repository.disk, dir);
  if (!file) return [];
  return (
    attempt(() => [readUnit(view, dir)?.moduleDir ?? dir]) ??
    localPathsIn(searchableText(view, dir, file) ?? '').map((source) => targetOf(view, dir, source))
  );
}

function searchableText(view: FileView, dir: string, file: Entry): string | undefined {
  const { repository } = view;
  if (file.isLink && !repository.mayFollowLink(file.path)) return undefined;
  const text = attempt(() => view.open(dir, file).text);
  const bytes = text === undefined ? attempt(() => repository.disk.bytes(file.path)) : undefined;
  return bytes && !placeholderIn(bytes) ? decodeLeniently(bytes) : text;
}

function isUnreadable({ kind, isLink }: Entry, text: string | undefined): boolean {
  return text === undefined && kind === 'file' && !isLink;
}

const QUOTED_LOCAL_PATH = /"\.(?:\.|\.?[/\\][^"\n\0]*)(?="|$)/gm;

function localPathsIn(text: string): string[] {
  // Without the line ends and the look ahead, the pattern runs several times quicker.
  const found = /"\.[./\\]/.test(text) && text.includes('source') ? text.match(QUOTED_LOCAL_PATH) : null;
  return found?.map((quoted) => quoted.slice(1)) ?? [];
}

function targetOf(view: FileView, dir: string, source: string): string {
  return view.realPath(resolveLocalSource(dir, source));
}

function addTo(sets: Map<string, Set<string>>, key: string, member: string): void {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(member));
}
