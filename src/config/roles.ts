import { dirname } from 'node:path';
import type { Block } from '../hcl/ast.ts';
import { hasAttribute } from '../hcl/outline/lazy-tree.ts';
import type { CallIndex } from './call-index.ts';
import { attempt } from './config-error.ts';
import type { Declarations } from './declarations.ts';
import { isStateFile, isVarFile, WORKSPACES_FOLDER } from './file-names.ts';
import type { FileView } from './file-view.ts';
import type { Module, Root } from './model.ts';
import { stateBlockOf } from './module.ts';
import { commonAncestor, slashedRelative } from './paths.ts';
import { readUnit } from './terragrunt.ts';

const EXAMPLE_FOLDER = /^[._]?(examples?|tests?|testing|e2e)$/i;

/** Says which folders are roots, which are libraries, and which are only a part of others. */
export class Roles {
  readonly #view: FileView;
  readonly #index: CallIndex;
  readonly #moduleOf: (dir: string) => Module | undefined;
  readonly #declarations: Declarations;
  readonly #isEntry = new Map<string, boolean>();
  readonly #kinds = new Map<string, Root['kind']>();
  readonly #callers = new Map<string, readonly string[]>();
  readonly #holders = new Map<string, readonly string[]>();
  readonly #traits = new Map<string, string>();

  /** `moduleOf` gives undefined for a broken folder. */
  constructor(
    view: FileView,
    index: CallIndex,
    moduleOf: (dir: string) => Module | undefined,
    declarations: Declarations,
  ) {
    this.#declarations = declarations;
    this.#view = view;
    this.#index = index;
    this.#moduleOf = moduleOf;
  }

  /** Whether a folder is evaluated on its own, as a root or as a library. */
  isEntry(dir: string): boolean {
    const isEntry = this.#isEntry.get(dir) ?? this.#decideEntry(dir);
    this.#isEntry.set(dir, isEntry);
    return isEntry;
  }

  kindOf(dir: string): Root['kind'] {
    const kind = this.#kinds.get(dir) ?? this.#decideKind(dir);
    this.#kinds.set(dir, kind);
    return kind;
  }

  /** The entries whose trees hold a folder, with the folder itself if it is one, sorted. */
  entriesHolding(dir: string): readonly string[] {
    const entries = this.#holders.get(dir) ?? this.#findEntriesHolding(dir).sort();
    this.#holders.set(dir, entries);
    return entries;
  }

  /**
   * All that any role takes from a folder's files of code. Whatever comes to read more of them must be added here.
   * It leaves out var files and Terragrunt's files.
   */
  traitsOf(dir: string): string {
    const traits = this.#traits.get(dir) ?? this.#findTraits(dir);
    this.#traits.set(dir, traits);
    return traits;
  }

  #findTraits(dir: string): string {
    const module = this.#moduleOf(dir);
    return JSON.stringify({
      callees: [...this.#calleesOf(dir)],
      hasCode: this.#view.configFiles(dir).length > 0,
      isLinkedAway: this.#isLinkedAway([dir]),
      isPlainRoot: this.#isPlainRoot(dir),
      hasStateBlock: module && stateBlockOf(module) !== undefined,
      hasProvider: module && module.providers.size > 0,
      requiresVariable: module && requiresVariable(module),
    });
  }

  #decideKind(dir: string): Root['kind'] {
    if (this.#isUnit(dir) || this.#isPlainRoot(dir) || this.#declarations.isRoot(dir)) return 'root';
    const callers = this.#callersOf(dir);
    if (callers.length > 0) {
      return this.isEntry(dir) && !callers.every((caller) => this.#isShowcaseOf(caller, dir)) ? 'root' : 'library';
    }
    const place = this.#placeOf(dir);
    if (place === 'modules') return 'library';
    if (place === 'examples' && [...this.#calleesOf(dir)].some((callee) => isExampleOf(dir, callee))) return 'root';
    const module = this.#moduleOf(dir);
    if (!module || stateBlockOf(module) || module.providers.size > 0 || this.#hasVarFile(dir)) return 'root';
    return requiresVariable(module) ? 'library' : 'root';
  }

  #findEntriesHolding(dir: string): string[] {
    const reached = new Set([dir]);
    for (const folder of reached) {
      for (const caller of this.#callersOf(folder)) reached.add(caller);
    }
    const entries = [...reached].filter((folder) => this.isEntry(folder));
    // Nothing outside a cycle of calls leads into it, so its members have to speak for themselves.
    return entries.length === 0 && reached.size > 1 && !this.#isLinkedAway([...reached]) ? [dir] : entries;
  }

  /** The folders that a folder calls, at any depth, and itself. */
  reachOf(dir: string): Set<string> {
    const reached = new Set([dir]);
    for (const folder of reached) {
      for (const callee of this.#calleesOf(folder)) reached.add(callee);
    }
    return reached;
  }

  #decideEntry(dir: string): boolean {
    if (this.#isUnit(dir)) return true;
    if (this.#view.configFiles(dir).length === 0) return false;
    if (this.#declarations.isRoot(dir)) return true;
    // Reading one folder is cheaper than a scan, and dearer than a look at a finished one.
    if (!this.#index.isScanned && this.#isPlainRoot(dir)) return true;
    const callers = this.#callersOf(dir);
    if (callers.length === 0) return !this.#isLinkedAway([dir]) || this.#hasVarFile(dir) || this.keepsState(dir);
    if (callers.every((caller) => this.#isShowcaseOf(caller, dir) && !this.#isUnit(caller))) return true;
    // The empty backend block of a module that Terragrunt deploys is filled in by each unit.
    if (callers.some((caller) => this.#isUnit(caller))) return this.#isPlainRoot(dir) || this.#holdsState(dir);
    return this.keepsState(dir);
  }

  /** An example, or one of the `wrappers/` that a published module offers so that Terragrunt can repeat it. */
  #isShowcaseOf(caller: string, callee: string): boolean {
    if (isExampleOf(caller, callee)) return true;
    if (namesBelow(caller, callee)[0] !== 'wrappers' || this.#callersOf(caller).length > 0) return false;
    return [caller, callee].every(
      (dir) => this.#moduleOf(dir)?.providers.size === 0 && !this.keepsState(dir) && !this.#hasVarFile(dir),
    );
  }

  /** A folder that names its own backend is deployed by itself, whoever else calls it. */
  #isPlainRoot(dir: string): boolean {
    if (this.#placeOf(dir) === 'modules') return false;
    const body = this.#stateBlockOf(dir)?.body;
    return body !== undefined && body.attributes.size + body.blocks.length > 0;
  }

  keepsState(dir: string): boolean {
    return this.#holdsState(dir) || this.#declarations.isDeployed(dir) || this.#stateBlockOf(dir) !== undefined;
  }

  hasOwnState(dir: string): boolean {
    return this.#isPlainRoot(dir) || this.#holdsState(dir) || this.#declarations.isDeployed(dir);
  }

  #holdsState(dir: string): boolean {
    const names = this.#view.repository.disk.entries(dir).map(({ name }) => name);
    if (names.some((name) => isStateFile(name) || name === WORKSPACES_FOLDER)) return true;
    return names.some((name) => name.endsWith('.tfbackend')) && this.#stateBlockOf(dir) !== undefined;
  }

  #stateBlockOf(dir: string): Block | undefined {
    const module = this.#moduleOf(dir);
    return module && stateBlockOf(module);
  }

  /** A broken terragrunt.hcl counts, so that it gets reported. */
  #isUnit(dir: string): boolean {
    return attempt(() => readUnit(this.#view, dir) !== undefined) ?? true;
  }

  /** Whether one of the folders is only a store of files that others link to. */
  #isLinkedAway(dirs: readonly string[]): boolean {
    return dirs.some((dir) =>
      this.#view.configFiles(dir).every((file) => !file.isLink && this.#index.linkers(file.path).length > 0),
    );
  }

  #hasVarFile(dir: string): boolean {
    const holdsVarFile = (folder: string): boolean => this.#view.files(folder).some((file) => isVarFile(file.name));
    const isValuesFolder = (folder: string): boolean =>
      holdsVarFile(folder) && this.#view.configFiles(folder).length === 0;
    return (
      holdsVarFile(dir) ||
      this.#declarations.of(dir).some(({ varFiles }) => varFiles.length > 0) ||
      this.#view.repository.disk
        .entries(dir)
        .some(
          ({ name, kind, path, isLink }) =>
            kind === 'folder' && !isLink && !EXAMPLE_FOLDER.test(name) && isValuesFolder(path),
        )
    );
  }

  /** The nearest telling name on the way to a folder. */
  #placeOf(dir: string): 'modules' | 'examples' | undefined {
    const { top, isGit } = this.#view.repository;
    const names = slashedRelative(isGit ? top : dirname(dirname(top)), dir).split('/');
    const name = names.findLast(
      (each, index) => (each === 'modules' && index < names.length - 1) || EXAMPLE_FOLDER.test(each),
    );
    if (name === undefined) return undefined;
    return name === 'modules' ? 'modules' : 'examples';
  }

  #callersOf(dir: string): readonly string[] {
    const callers =
      this.#callers.get(dir) ??
      [...this.#index.possibleCallers(dir)].filter((caller) => caller !== dir && this.#calleesOf(caller).has(dir));
    this.#callers.set(dir, callers);
    return callers;
  }

  #calleesOf(dir: string): ReadonlySet<string> {
    return this.#index.callees(this.#view, dir);
  }
}

function requiresVariable({ variables }: Module): boolean {
  return [...variables.values()].some((block) => !hasAttribute(block, 'default'));
}

/** An example's own modules are not what it shows off, so only the path below the folder that holds both counts. */
function isExampleOf(caller: string, callee: string): boolean {
  return namesBelow(caller, callee).some((name) => EXAMPLE_FOLDER.test(name));
}

function namesBelow(caller: string, callee: string): string[] {
  return slashedRelative(commonAncestor([caller, callee]), caller).split('/');
}
