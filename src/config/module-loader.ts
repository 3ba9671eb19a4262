import { basename } from 'node:path';
import type { HclFile, Source } from '../hcl/ast.ts';
import { attempt, throwIfAny } from './config-error.ts';
import type { Entry } from './disk.ts';
import { isOverrideFile, readBy } from './file-names.ts';
import type { FileView } from './file-view.ts';
import { Memo } from './memo.ts';
import type { Engine, Module, Problem } from './model.ts';
import { buildModule } from './module.ts';
import { forgetParse, parsed } from './parse.ts';

interface NamedSource {
  readonly name: string;
  readonly source: Source;
}

/** Gives the same Module for the same texts, in whichever view they are seen. */
export class ModuleLoader {
  readonly #modules = new Memo<Module>();
  /** A view gives the same list of files twice only for a folder that no view has edited. */
  readonly #unedited = new Map<string, { files: readonly Entry[]; engine: Engine['name']; module: Module }>();
  readonly #modelSources = new Map<string, Source>();

  /** The files of `unitDir` are laid over those of `dir`, as Terragrunt copies them. */
  load(view: FileView, dir: string, engine: Engine['name'], unitDir: string = dir): Module {
    const files = view.configFiles(dir);
    const last = unitDir === dir ? this.#unedited.get(dir) : undefined;
    if (last?.files === files && last.engine === engine) return last.module;
    const module = this.#read(view, dir, engine, unitDir);
    // A link may lead to a file that another view has edited.
    if (unitDir === dir && !files.some(({ isLink }) => isLink)) this.#unedited.set(dir, { files, engine, module });
    return module;
  }

  #read(view: FileView, dir: string, engine: Engine['name'], unitDir: string): Module {
    const problems: Problem[] = [];
    const byName = new Map<string, NamedSource>();
    for (const folder of new Set([dir, unitDir])) {
      for (const file of readBy(engine, view.configFiles(folder))) {
        const source = attempt(() => view.open(folder, file), problems);
        if (source) byName.set(file.name, { name: file.name, source });
      }
    }
    throwIfAny(problems);
    return this.#build(dir, [...byName.values()]);
  }

  /** A module that is not on disk. */
  fromSources(dir: string, sources: readonly Source[]): Module {
    const files = sources.map((given) => {
      const known = this.#modelSources.get(given.path);
      const source = known?.text === given.text ? known : given;
      this.#modelSources.set(source.path, source);
      return { name: basename(source.path), source };
    });
    return this.#build(dir, files);
  }

  modelSource(path: string): Source | undefined {
    return this.#modelSources.get(path);
  }

  forget(module: Module): void {
    this.#modules.forget(module.dir);
    this.#unedited.delete(module.dir);
    for (const file of module.files) forgetParse(file.source);
  }

  /** Forgets one version of a module, and the trees of those of its files that are not to be kept. */
  discard({ dir, files }: Module, kept: ReadonlySet<HclFile>): void {
    this.#modules.forgetResult(
      dir,
      files.map(({ source }) => source),
    );
    for (const file of files) if (!kept.has(file)) forgetParse(file.source);
  }

  #build(dir: string, files: readonly NamedSource[]): Module {
    const sources = files.map((file) => file.source);
    return this.#modules.get(dir, sources, () => {
      const problems: Problem[] = [];
      const primary: HclFile[] = [];
      const overrides: HclFile[] = [];
      for (const { name, source } of files) {
        attempt(() => (isOverrideFile(name) ? overrides : primary).push(parsed(source)), problems);
      }
      throwIfAny(problems);
      return buildModule(dir, primary, overrides);
    });
  }
}
