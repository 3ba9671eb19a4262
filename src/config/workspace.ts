import { basename, dirname, resolve } from 'node:path';
import type { Source } from '../hcl/ast.ts';
import { CallIndex } from './call-index.ts';
import type { ComputedSource } from './computed-sources.ts';
import { attempt } from './config-error.ts';
import { Declarations } from './declarations.ts';
import { entriesLinkingTo, type GivenPath, locatePaths, selectEntries, withoutParentUnits } from './discovery.ts';
import { Disk, realPathOf } from './disk.ts';
import { exclusionTest } from './exclusions.ts';
import { isConfigFile } from './file-names.ts';
import { type Change, FileView } from './file-view.ts';
import { hasGeneratingUnit, mayGetGeneratedFiles } from './generated-files.ts';
import { GitIgnore } from './gitignore.ts';
import { type Given, GivenValues } from './given-values.ts';
import { idleSettings } from './idle-settings.ts';
import { type Assignments, assign, type Environment, varFileAssignments } from './inputs.ts';
import { LastingRoles } from './lasting-roles.ts';
import type { Declaration, Engine, Problem, Root, Setting, StandIns } from './model.ts';
import { isInside } from './paths.ts';
import { Repository } from './repository.ts';
import { repositoryFiles } from './repository-files.ts';
import { Roles } from './roles.ts';
import { RootLoader } from './root-loader.ts';
import { pathInRepository, readSettings, type Settings } from './settings.ts';
import { modulesUnder } from './tree.ts';
import { uncheckedFolders } from './unchecked-folders.ts';
import { type VarFile, varFilesUnder } from './var-files.ts';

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
  /** The real paths of the folders that are given a state, which makes them roots. */
  readonly rootsWithState?: readonly string[];
  readonly onLongRun?: () => void;
}

/** What all the views of one run have in common. */
interface Shared {
  readonly cwd: string;
  readonly paths: readonly GivenPath[];
  readonly given: GivenValues;
  readonly loader: RootLoader;
  readonly index: CallIndex;
  /** The roles on disk. An edit never turns a library into a root. */
  readonly roles: Roles;
  readonly lastingRoles: LastingRoles;
  readonly settings: Settings;
  readonly declarations: Declarations;
  readonly named: string[];
  readonly selected: string[];
  readonly gitIgnore: GitIgnore;
  readonly isExcluded: (path: string) => boolean;
}

/** An immutable view of a repository's configuration. The paths that it gives are absolute and real. */
export class Workspace {
  readonly #shared: Shared;
  readonly #view: FileView;
  readonly #roots = new Map<Declaration | undefined, Map<string, Root>>();
  /** Those in this view, for finding callers. */
  #roles: Roles | undefined;
  readonly #callers = new Map<string, readonly string[]>();
  #oversights: readonly Problem[] | undefined;

  /** Throws a ConfigError if a path, a var file or `.tffix.hcl` cannot be read, or no path holds any configuration. */
  static open(options: WorkspaceOptions): Workspace {
    const { standIns, exclude = [], vars = [] } = options;
    // Each look at `process.env` is a call out of JavaScript, and there is one for each variable of each root.
    const env = process.platform === 'win32' ? options.env : { ...options.env };
    const cwd = realPathOf(options.cwd) ?? resolve(options.cwd);
    const disk = new Disk(cwd, options.onLongRun);
    const paths = locatePaths(disk, cwd, options.paths.length > 0 ? options.paths : ['.']);
    const dirs = [...new Set(paths.map((path) => path.dir))];
    const repository = new Repository(disk, cwd, dirs, env.TF_DATA_DIR);
    const view = new FileView(repository);
    const settings = readSettings(view);
    const declarations = new Declarations(view, settings.roots, options.rootsWithState ?? []);
    const engine = options.engine ?? settings.engine;
    const assignments = vars.flatMap(
      (option): Assignments =>
        option.kind === 'var'
          ? [[option.name, { kind: 'text', text: option.text }]]
          : varFileAssignments(disk, view.source(view.realPath(resolve(cwd, option.path)))),
    );
    const givenFor = (dir: string): Given => given.for(dir);
    const loader = new RootLoader({ engine, givenFor, standIns, files: repositoryFiles(repository) });
    const index = new CallIndex(view);
    const rolesIn = (each: FileView): Roles =>
      new Roles(each, index, (dir) => loader.moduleOf(each, dir), declarations);
    const roles = rolesIn(view);
    const { top } = repository;
    const exclusions = [exclusionTest(exclude, cwd, top), exclusionTest(settings.exclude, top, top)];
    const isExcluded = (path: string): boolean => exclusions.some((excludes) => excludes(path));
    const gitIgnore = new GitIgnore(view);
    const discovery = { view, roles, index, declarations, gitIgnore, isExcluded };
    const entries = selectEntries(discovery, paths);
    const named = withoutParentUnits(view, roles, entries);
    const selected = [...new Set([...named, ...entriesLinkingTo(discovery, paths)])].sort();
    const files = vars.map((option) => (option.kind === 'file' ? view.realPath(resolve(cwd, option.path)) : undefined));
    const given = new GivenValues({ env, assignments }, files, entries, (dir) => roles.kindOf(dir) === 'root');
    const shared = {
      cwd,
      paths,
      given,
      loader,
      index,
      roles,
      lastingRoles: new LastingRoles(roles, view, index, rolesIn),
      settings,
      declarations,
      named,
      selected,
      gitIgnore,
      isExcluded,
    };
    return new Workspace(shared, view, roles);
  }

  private constructor(shared: Shared, view: FileView, roles?: Roles) {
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

  /** @internal */
  givenFor(dir: string): Given {
    return this.#shared.given.for(dir);
  }

  get settings(): Settings {
    return this.#shared.settings;
  }

  /** The roots and libraries that the paths ask for, sorted. */
  get named(): string[] {
    return this.#shared.named;
  }

  /** Whether the paths take in a folder, which need not be one that can be checked. @internal */
  isAskedFor(dir: string): boolean {
    const { paths } = this.#shared;
    return this.isNamed(dir) || paths.some((given) => given.fileName === undefined && isInside(given.dir, dir));
  }

  /** Whether a root is among the named ones, or would be if it were not excluded. @internal */
  isNamed(dir: string): boolean {
    const { given, paths } = this.#shared;
    return given.names(dir) || paths.some((path) => path.dir === dir);
  }

  /** Those that are to be checked: of the named ones, and of those that link to a named file. */
  get selected(): string[] {
    return this.#shared.selected;
  }

  narrowedTo(selected: string[]): Workspace {
    return new Workspace({ ...this.#shared, selected }, this.#view, this.#roles);
  }

  /** What `.tffix.hcl` says of a root. A glob that also matches a library says nothing of it. */
  declarationsOf(dir: string): readonly Declaration[] {
    const { declarations, roles, settings } = this.#shared;
    if (settings.roots.length === 0) return [];
    const real = this.#realPath(dir);
    const found = declarations.of(real);
    return found.length > 0 && roles.kindOf(real) === 'root' ? found : [];
  }

  /** Warnings about the settings and the folders that the run passes over. @internal */
  oversights(): readonly Problem[] {
    this.#oversights ??= this.#findOversights();
    return this.#oversights;
  }

  #findOversights(): Problem[] {
    const { declarations, paths, named, gitIgnore, isExcluded } = this.#shared;
    const folders = paths.filter(({ fileName }) => fileName === undefined).map(({ dir }) => dir);
    const isWanted = (dir: string): boolean =>
      !named.includes(dir) && !isExcluded(dir) && !gitIgnore.ignoresFolder(dir);
    return [
      ...idleSettings(this.repository, declarations, this.selected),
      ...uncheckedFolders(this.#view, folders, isWanted),
    ];
  }

  /** Each way in which a root is deployed, for `root`. There is always one. */
  variantsOf(dir: string): readonly (Declaration | undefined)[] {
    const declarations = this.declarationsOf(dir);
    return declarations.length > 0 ? declarations : [undefined];
  }

  /** The real path of a file that is declared for a root. Throws a ConfigError if it is outside the repository. */
  declaredPath(dir: string, file: Setting): string {
    return pathInRepository(this.#view, dir, file);
  }

  /** In its first environment, unless told. Throws a ConfigError if anything that the root needs is broken. */
  root(dir: string, declared: Declaration | undefined = this.declarationsOf(dir)[0]): Root {
    const { loader, roles } = this.#shared;
    const real = this.#realPath(dir);
    const roots = this.#roots.get(declared) ?? new Map<string, Root>();
    const known = roots.get(real);
    if (known) return known;
    const root = loader.load(this.#view, real, (folder) => roles.kindOf(folder), declared);
    this.#roots.set(declared, roots.set(real, root));
    return root;
  }

  /** Frees the trees that only this root uses. Asked for again, it and its modules are new objects. */
  release(dir: string): void {
    for (const declared of this.variantsOf(dir)) {
      const root = this.#roots.get(declared)?.get(dir);
      if (root) this.#shared.loader.forget(this.#view, root);
      this.#roots.get(declared)?.delete(dir);
    }
  }

  /** Frees a root that a fix has replaced, apart from what it shares with the `kept` ones. @internal */
  discard(root: Root, kept: readonly Root[]): void {
    const keptModules = new Set(kept.flatMap(({ tree }) => modulesUnder(tree)));
    const keptFiles = new Set([...keptModules].flatMap(({ files }) => files));
    for (const module of new Set(modulesUnder(root.tree))) {
      if (!keptModules.has(module)) this.#shared.loader.modules.discard(module, keptFiles);
    }
    this.#roots.get(root.declared)?.delete(root.dir);
  }

  /** Every root and library in the repository whose tree holds a file or folder, or might, being broken. */
  callersOf(path: string): readonly string[] {
    const callers = this.#callers.get(path) ?? this.#findCallers(path);
    this.#callers.set(path, callers);
    return callers;
  }

  /** Whether another folder holds a file through a link. */
  isLinked(path: string): boolean {
    return this.#shared.index.linkers(this.#realPath(path)).length > 0;
  }

  /** @internal */
  computedSources(): readonly ComputedSource[] {
    return this.#shared.index.computedSources();
  }

  /** A unit adds no files to a folder that is deployed by itself, or for the roots that call one. @internal */
  mayGetGeneratedFiles(dir: string): boolean {
    if (mayGetGeneratedFiles(this.repository, dir)) return true;
    return !this.hasOwnState(dir) && hasGeneratingUnit(this.#view) && this.callersOf(dir).every((each) => each === dir);
  }

  /** Whether a folder shows that it is deployed by itself, and not only as the source of a unit. @internal */
  hasOwnState(dir: string): boolean {
    return this.#shared.roles.hasOwnState(dir);
  }

  /** Whether `.gitignore` lists a file. */
  isIgnored(path: string): boolean {
    return this.#shared.gitIgnore.ignoresFile(path);
  }

  #findCallers(path: string): readonly string[] {
    const { index, lastingRoles } = this.#shared;
    this.#roles ??= lastingRoles.moveTo(this.#view);
    const roles = this.#roles;
    const real = this.#realPath(path);
    const isFile = this.#view.files(dirname(real)).some((file) => file.name === basename(real));
    const files = isFile ? [] : this.#view.configFiles(real).map((file) => file.path);
    const dir = isFile || (files.length === 0 && isConfigFile(basename(real))) ? dirname(real) : real;
    const ownFiles = dir === real ? files.filter((file) => dirname(file) === dir) : [real];
    const holders = new Set([dir, ...ownFiles.flatMap((file) => index.linkers(file))]);
    const unreadable = [...index.unreadable()];
    if (unreadable.length > 0 && !(roles.isEntry(dir) && roles.kindOf(dir) === 'root')) {
      for (const folder of unreadable) holders.add(folder);
    }
    // That list is sorted already, and may hold thousands. Other views share it.
    if (holders.size === 1) return [...roles.entriesHolding(dir)];
    return [...new Set([...holders].flatMap((holder) => roles.entriesHolding(holder)))].sort();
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
    const { index } = this.#shared;
    const real = new Map([...texts].map(([path, text]) => [this.#realPath(path), text]));
    for (const [path, text] of real) index.noteText(path, text);
    return new Workspace(this.#shared, this.#view.withTexts(real));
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

  /** @internal */
  varFilesUnder(dir: string): VarFile[] {
    return varFilesUnder(this.#view, dir);
  }

  /** The root with one more var file, which outranks the automatic ones and yields to the command line. */
  withVarFile(root: Root, path: string): Root {
    const { assignments } = this.givenFor(root.dir);
    return { ...root, ...assign(root.tree.module, root, [...this.#assignmentsIn(path), ...assignments]) };
  }

  /** One function for each other way to read the values of the run, where they may not be meant for this root. @internal */
  otherReadingsFor({ dir }: Root, varFile: string | undefined): ((root: Root) => Root)[] {
    const { given, loader } = this.#shared;
    return given
      .alternativesFor(dir)
      .map((other) => (root) => loader.withValues(root, other, varFile ? this.#assignmentsIn(varFile) : []));
  }

  #assignmentsIn(path: string): Assignments {
    return varFileAssignments(this.repository.disk, this.#view.source(this.#realPath(path)));
  }

  #realPath(path: string): string {
    // Nearly every path that comes here is one that the workspace gave out.
    return this.repository.disk.isKnownAsReal(path) ? path : this.#view.realPath(resolve(this.#shared.cwd, path));
  }
}
