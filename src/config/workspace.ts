import { basename, dirname, resolve } from 'node:path';
import type { Source } from '../hcl/ast.ts';
import { CallIndex } from './call-index.ts';
import { attempt } from './config-error.ts';
import { locatePaths, selectEntries } from './discovery.ts';
import { Disk, realPathOf } from './disk.ts';
import { exclusionTest } from './exclusions.ts';
import { isConfigFile } from './file-names.ts';
import { type Change, FileView } from './file-view.ts';
import { type Assignments, assign, type Environment, varFileAssignments } from './inputs.ts';
import type { Engine, Root, StandIns } from './model.ts';
import { Repository } from './repository.ts';
import { repositoryFiles } from './repository-files.ts';
import { Roles } from './roles.ts';
import { RootLoader } from './root-loader.ts';

export { ConfigError } from './config-error.ts';

export type VarOption =
  | { readonly kind: 'var'; readonly name: string; readonly text: string }
  | { readonly kind: 'file'; readonly path: string };

export interface WorkspaceOptions {
  readonly cwd: string;
  /** None means the working directory. */
  readonly paths: readonly string[];
  readonly exclude?: readonly string[];
  readonly engine?: Engine;
  readonly vars?: readonly VarOption[];
  readonly env: Environment;
  readonly standIns?: StandIns;
}

/** What all the views of one run have in common. */
interface Shared {
  readonly cwd: string;
  readonly loader: RootLoader;
  readonly index: CallIndex;
  /** The roles on disk. An edit never turns a library into a root. */
  readonly roles: Roles;
  readonly selected: string[];
  readonly isExcluded: (path: string) => boolean;
}

/** An immutable view of a repository's configuration. The paths that it gives are absolute and real. */
export class Workspace {
  readonly #shared: Shared;
  readonly #view: FileView;
  readonly #roles: Roles;
  readonly #roots = new Map<string, Root>();

  /** Throws a ConfigError if a path or a var file cannot be read, or no path holds any configuration. */
  static open(options: WorkspaceOptions): Workspace {
    const { engine, env, standIns, exclude = [], vars = [] } = options;
    const cwd = realPathOf(options.cwd) ?? resolve(options.cwd);
    const disk = new Disk(cwd);
    const paths = locatePaths(disk, cwd, options.paths.length > 0 ? options.paths : ['.']);
    const dirs = [...new Set(paths.map((path) => path.dir))];
    const repository = new Repository(disk, cwd, dirs, env.TF_DATA_DIR);
    const view = new FileView(repository);
    const assignments = vars.flatMap(
      (option): Assignments =>
        option.kind === 'var'
          ? [[option.name, { kind: 'text', text: option.text }]]
          : varFileAssignments(disk, view.source(view.realPath(resolve(cwd, option.path)))),
    );
    const loader = new RootLoader({ engine, env, assignments, standIns, files: repositoryFiles(repository) });
    const index = new CallIndex(view);
    const roles = new Roles(view, index, (dir) => loader.moduleOf(view, dir));
    const isExcluded = exclusionTest(exclude, cwd, repository.top);
    const selected = selectEntries({ view, roles, index, isExcluded }, paths);
    return new Workspace({ cwd, loader, index, roles, selected, isExcluded }, view, roles);
  }

  private constructor(shared: Shared, view: FileView, roles: Roles) {
    this.#shared = shared;
    this.#view = view;
    this.#roles = roles;
  }

  get repository(): Repository {
    return this.#view.repository;
  }

  get top(): string {
    return this.repository.top;
  }

  /** The roots and libraries that the paths ask for, sorted. */
  get selected(): string[] {
    return this.#shared.selected;
  }

  /** Throws a ConfigError if anything that the root needs is broken. */
  root(dir: string): Root {
    const { loader, roles } = this.#shared;
    const real = this.#realPath(dir);
    const root = this.#roots.get(real) ?? loader.load(this.#view, real, (folder) => roles.kindOf(folder));
    this.#roots.set(real, root);
    return root;
  }

  /** Frees the trees that only this root uses. Asked for again, it and its modules are new objects. */
  release(dir: string): void {
    const root = this.#roots.get(dir);
    if (root) this.#shared.loader.forget(this.#view, root);
    this.#roots.delete(dir);
  }

  /** Every root and library in the repository whose tree holds a file or folder, or might, being broken. */
  callersOf(path: string): string[] {
    const { index } = this.#shared;
    const real = this.#realPath(path);
    const files = this.#view.configFiles(real).map((file) => file.path);
    const isFile = this.#view.files(dirname(real)).some((file) => file.name === basename(real));
    const dir = isFile || (files.length === 0 && isConfigFile(basename(real))) ? dirname(real) : real;
    const ownFiles = dir === real ? files.filter((file) => dirname(file) === dir) : [real];
    const holders = new Set([dir, ...ownFiles.flatMap((file) => index.linkers(file))]);
    const unreadable = [...index.unreadable()];
    if (unreadable.length > 0 && !(this.#roles.isEntry(dir) && this.#roles.kindOf(dir) === 'root')) {
      for (const folder of unreadable) holders.add(folder);
    }
    return [...new Set([...holders].flatMap((holder) => this.#roles.entriesHolding(holder)))].sort();
  }

  /** Undefined for a file that is missing, unreadable or outside the repository. */
  source(path: string): Source | undefined {
    const model = this.#shared.loader.modules.modelSource(path);
    if (model) return model;
    const real = this.#realPath(path);
    return this.repository.mayFollowLink(real) ? attempt(() => this.#view.source(real)) : undefined;
  }

  /** A view in which these files, old or new, have these texts. What they do not touch stays the same objects. */
  withTexts(texts: ReadonlyMap<string, string>): Workspace {
    const { index, loader } = this.#shared;
    const real = new Map([...texts].map(([path, text]) => [this.#realPath(path), text]));
    for (const [path, text] of real) index.noteText(path, text);
    const view = this.#view.withTexts(real);
    return new Workspace(this.#shared, view, new Roles(view, index, (dir) => loader.moduleOf(view, dir)));
  }

  /** How this view differs from the disk as it was first read, sorted by path. */
  changes(): Change[] {
    return this.#view.changes();
  }

  isEditable(path: string): boolean {
    const { loader, isExcluded } = this.#shared;
    const real = this.#realPath(path);
    return !loader.modules.modelSource(path) && this.repository.isEditable(real) && !isExcluded(real);
  }

  /** The root with one more var file, which outranks the automatic ones and yields to the command line. */
  withVarFile(root: Root, path: string): Root {
    const assignments = varFileAssignments(this.repository.disk, this.#view.source(this.#realPath(path)));
    return {
      ...root,
      ...assign(root.tree.module, root, [...assignments, ...this.#shared.loader.settings.assignments]),
    };
  }

  #realPath(path: string): string {
    return this.#view.realPath(resolve(this.#shared.cwd, path));
  }
}
