import type { Source } from '../hcl/ast.ts';
import { attempt, fail } from './config-error.ts';
import { engineHint, resolveEngine } from './engine.ts';
import type { FileView } from './file-view.ts';
import type { Given } from './given-values.ts';
import { type Assignments, automaticVarFiles, rootInputs, varFileAssignments } from './inputs.ts';
import { Memo } from './memo.ts';
import type { Declaration, Engine, Module, ModuleNode, RepositoryFiles, Root, Setting, StandIns } from './model.ts';
import { ModuleLoader } from './module-loader.ts';
import { pathInRepository } from './settings.ts';
import { readUnit, type Unit } from './terragrunt.ts';
import { filesOfUnit, initialisedFolderOf } from './terragrunt-copy.ts';
import { buildTree } from './tree.ts';
import { ViewMemo } from './view-memo.ts';

interface RootSettings {
  readonly engine: Engine | undefined;
  readonly givenFor: (dir: string) => Given;
  readonly standIns: StandIns | undefined;
  readonly files: RepositoryFiles;
}

interface OwnValues {
  readonly unit: Unit | undefined;
  /** From the var files that the root loads by itself. */
  readonly own: Assignments;
}

/** Gives the same Root for the same texts, in whichever view they are seen. */
export class RootLoader {
  readonly settings: RootSettings;
  readonly modules = new ModuleLoader();
  readonly #roots = new Memo<Root>();
  /** A fix makes a new view, in which most roots need not be read again. */
  readonly #loaded = new ViewMemo<Root>();
  readonly #ownValues = new WeakMap<Root['inputs'], OwnValues>();

  constructor(settings: RootSettings) {
    this.settings = settings;
  }

  load(view: FileView, dir: string, kindOf: (dir: string) => Root['kind'], declared: Declaration | undefined): Root {
    return this.#loaded.get(view, dir, (noting) => this.#read(noting, dir, kindOf, declared), declared);
  }

  #read(view: FileView, dir: string, kindOf: (dir: string) => Root['kind'], declared: Declaration | undefined): Root {
    const { givenFor, standIns, files } = this.settings;
    const { disk } = view.repository;
    const unit = readUnit(view, dir);
    const moduleDir = unit?.moduleDir ?? dir;
    const hint = this.settings.engine ?? engineHint(view, dir, moduleDir);
    const module = this.modules.load(view, moduleDir, hint.name, dir);
    if (module.files.length === 0) {
      const named = unit ? `, which ${disk.label(unit.file.path)} names as its source` : '';
      const detail = view.configFiles(moduleDir).length > 0 ? 'Only OpenTofu reads .tofu files.' : undefined;
      fail(`There is no Terraform configuration in ${disk.label(moduleDir)}${named}`, detail);
    }
    const initialisedDir = (): string => (unit ? initialisedFolderOf(view.repository, dir, unit) : dir);
    const context = { view, loader: this.modules, standIns, engine: hint.name, rootDir: dir, initialisedDir };
    const { tree, modules } = buildTree(context, module);
    const declaredFiles = declared?.varFiles.map((file) => declaredVarFile(view, dir, file)) ?? [];
    const varFiles = [...automaticVarFiles(view, unit ? [moduleDir, dir] : [dir]), ...declaredFiles];
    const parts = [...modules, ...varFiles, ...(unit ? [unit.file] : []), ...(declared ? [declared] : [])];
    return this.#roots.get(dir, parts, () => {
      const own = varFiles.flatMap((file) => varFileAssignments(disk, file));
      const { env, assignments } = givenFor(dir);
      const inputs = rootInputs(module, unit, env, [...own, ...assignments]);
      this.#ownValues.set(inputs.inputs, { unit, own });
      return {
        dir,
        kind: kindOf(dir),
        tree,
        ...inputs,
        ...resolveEngine(hint, modules),
        terragruntFile: unit?.file.path,
        files: unit ? filesOfUnit(view.over(files), dir, unit) : view.over(files),
        rewrittenData: view.overlaidData(),
        declared,
        varFiles: declaredFiles.map(({ path }) => path),
      };
    });
  }

  /** A loaded root with other values, of which `added` outrank its own files and yield to the command line. */
  withValues(root: Root, { env, assignments }: Given, added: Assignments): Root {
    const { unit, own = [] } = this.#ownValues.get(root.inputs) ?? {};
    return { ...root, ...rootInputs(root.tree.module, unit, env, [...own, ...added, ...assignments]) };
  }

  /** A folder's own module, or undefined if it is broken. */
  moduleOf(view: FileView, dir: string): Module | undefined {
    return attempt(() => this.modules.load(view, dir, (this.settings.engine ?? engineHint(view, dir, dir)).name));
  }

  forget(view: FileView, root: Root): void {
    this.#roots.forget(root.dir);
    this.#loaded.forget(root.dir);
    const visit = (node: ModuleNode): void => {
      const isInstalled = node.origin === 'installed';
      if (isInstalled || node.module.dir === root.dir) this.modules.forget(node.module);
      if (isInstalled) this.#loaded.forget(node.module.dir);
      if (isInstalled) for (const { source } of node.module.files) view.repository.disk.forget(source.path);
      node.children.forEach(visit);
    };
    visit(root.tree);
  }
}

function declaredVarFile(view: FileView, dir: string, file: Setting): Source {
  const { disk } = view.repository;
  const path = pathInRepository(view, dir, file);
  if (!disk.realPath(path)) {
    fail(`There is no file ${disk.label(path)}`, 'The path of a var file counts from the folder of its root.', file.at);
  }
  return view.source(path);
}
