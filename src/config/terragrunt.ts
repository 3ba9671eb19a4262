import { basename, dirname, isAbsolute, relative, resolve } from 'node:path';
import type { Body, Expression, Source } from '../hcl/ast.ts';
import { descendants, unwrap } from '../hcl/walk.ts';
import type { Disk, Entry } from './disk.ts';
import { UNIT_FILES } from './file-names.ts';
import type { FileView } from './file-view.ts';
import type { Input } from './model.ts';
import { isLocalSource } from './module-source.ts';
import { blocksOf, literalString, parsed } from './parse.ts';

const MAX_PATH_LENGTH = 4096;

/** A folder that Terragrunt deploys from a module of the repository. */
export interface Unit {
  readonly file: Source;
  readonly moduleDir: string;
  /** Undefined for an input whose value takes Terragrunt to compute. */
  readonly inputs: ReadonlyMap<string, Input | undefined>;
  /** Whether inputs may come from somewhere out of sight. */
  readonly hasHiddenInputs: boolean;
  /** Whether it passes arguments to the engine, whose `-var` and `-var-file` would outrank everything in sight. */
  readonly passesVariables: boolean;
}

export function unitFileIn(disk: Disk, dir: string): Entry | undefined {
  for (const name of UNIT_FILES) {
    const entry = disk.entry(dir, name);
    if (entry && entry.kind !== 'folder') return entry;
  }
  return undefined;
}

export function readUnit(view: FileView, dir: string): Unit | undefined {
  const bodies = bodiesOf(view, dir);
  const [body] = bodies;
  const moduleDir = body && moduleDirOf(view, dir, bodies);
  if (!body || moduleDir === undefined) return undefined;

  const includes = blocksOf(body, 'include');
  const given = body.attributes.get('inputs')?.value;
  const object = given && unwrap(given);
  const inputs = new Map<string, Input | undefined>();
  let hasHiddenInputs = includes.length > 0 || (object !== undefined && object.kind !== 'object');
  for (const { key, value } of object?.kind === 'object' ? object.items : []) {
    const name = literalString(key);
    if (name === undefined) hasHiddenInputs = true;
    else inputs.set(name, toInput(value));
  }
  const passesVariables = bodies
    .flatMap((each) => blocksOf(each, 'terraform'))
    .flatMap((block) => blocksOf(block.body, 'extra_arguments'))
    .some(({ source, start, end }) => /-var|var_files|TF_VAR_/.test(source.text.slice(start, end)));
  return { file: body.source, moduleDir, inputs, hasHiddenInputs, passesVariables };
}

/** The pieces of a unit's `source`, if it has one that cannot be read in full. Undefined stands for a computed piece. */
export function unreadSourceOf(view: FileView, dir: string): (string | undefined)[] | undefined {
  const pieces = sourcePiecesOf(view, dir, bodiesOf(view, dir));
  return pieces?.includes(undefined) ? pieces : undefined;
}

/** The paths of the files that a unit includes. */
export function filesIncludedBy(view: FileView, dir: string): string[] {
  return bodiesOf(view, dir)
    .slice(1)
    .map(({ source }) => source.path);
}

/** The unit's own file and then those that it includes, each before those that it outranks. None for any other folder. */
function bodiesOf(view: FileView, dir: string): Body[] {
  const entry = unitFileIn(view.repository.disk, dir);
  if (!entry) return [];
  const { body } = parsed(view.open(dir, entry));
  const included = blocksOf(body, 'include').flatMap((block) => {
    const path = new PathReader(view, dir, body, undefined).text(block.body.attributes.get('path')?.value);
    const real = path && view.repository.disk.realPath(resolve(dir, path));
    return real && view.repository.holds(real) ? [parsed(view.source(real)).body] : [];
  });
  return [body, ...included.toReversed()];
}

function sourcePiecesOf(view: FileView, dir: string, bodies: readonly Body[]): (string | undefined)[] | undefined {
  for (const body of bodies) {
    const expression = blocksOf(body, 'terraform')[0]?.body.attributes.get('source')?.value;
    if (!expression) continue;
    const parent = body === bodies[0] ? bodies[1] : body;
    return new PathReader(view, dir, body, parent && dirname(parent.source.path)).pieces(expression);
  }
  return undefined;
}

function moduleDirOf(view: FileView, dir: string, bodies: readonly Body[]): string | undefined {
  const ownDir = view.configFiles(dir).length > 0 ? dir : undefined;
  const source = joined(sourcePiecesOf(view, dir, bodies) ?? [undefined]);
  if (source === undefined || !(isLocalSource(source) || isAbsolute(source))) return ownDir;
  const named = resolve(dir, source);
  const real = view.realPath(named);
  return view.repository.admitModule(real, real !== named) ? real : ownDir;
}

function joined(pieces: readonly (string | undefined)[]): string | undefined {
  const text = pieces.includes(undefined) ? undefined : pieces.join('');
  return text !== undefined && text.length <= MAX_PATH_LENGTH ? text : undefined;
}

/** Terragrunt hands inputs over as TF_VAR_ variables, so a string is read as the variable's type decides. */
function toInput(value: Expression): Input | undefined {
  const text = literalString(value);
  if (text !== undefined) return { kind: 'text', text };
  if (value.kind === 'literal' && value.value === null) return undefined;
  const isLiteral = [...descendants(value)].every(({ kind }) => kind !== 'variable' && kind !== 'call');
  return isLiteral ? value : undefined;
}

/** Reads the few forms in which units spell a path. Anything else gives undefined. */
class PathReader {
  readonly #view: FileView;
  readonly #dir: string;
  readonly #body: Body;
  readonly #parentDir: string | undefined;
  readonly #locals = new Map<string, string | undefined>();

  constructor(view: FileView, dir: string, body: Body, parentDir: string | undefined) {
    this.#view = view;
    this.#dir = dir;
    this.#body = body;
    this.#parentDir = parentDir;
  }

  pieces(given: Expression): (string | undefined)[] {
    const expression = unwrap(given);
    return (expression.kind === 'template' ? expression.parts : [expression]).map((part) => this.text(part));
  }

  text(given: Expression | undefined): string | undefined {
    const expression = given && unwrap(given);
    if (expression?.kind === 'template') return joined(this.pieces(expression));
    if (expression?.kind === 'member' && expression.object.kind === 'variable' && expression.object.name === 'local') {
      return this.#local(expression.name);
    }
    if (expression?.kind !== 'call') return literalString(expression);
    const args = expression.args.map((arg) => this.text(arg));
    return args.includes(undefined) ? undefined : this.#call(expression.name, args[0]);
  }

  #local(name: string): string | undefined {
    if (!this.#locals.has(name)) {
      // Set first, so that a cycle ends.
      this.#locals.set(name, undefined);
      this.#locals.set(name, this.text(blocksOf(this.#body, 'locals')[0]?.body.attributes.get(name)?.value));
    }
    return this.#locals.get(name);
  }

  #call(name: string, argument: string | undefined): string | undefined {
    const { repository } = this.#view;
    switch (name) {
      case 'get_terragrunt_dir':
      case 'get_original_terragrunt_dir':
        return this.#dir;
      case 'get_repo_root':
        return repository.top;
      case 'get_path_to_repo_root':
        return relative(this.#dir, repository.top) || '.';
      case 'get_parent_terragrunt_dir':
        return this.#parentDir;
      case 'path_relative_from_include':
        return this.#parentDir && (relative(this.#dir, this.#parentDir) || '.');
      case 'path_relative_to_include':
        return this.#parentDir && (relative(this.#parentDir, this.#dir) || '.');
      case 'dirname':
        return argument && dirname(argument);
      case 'basename':
        return argument && basename(argument);
      case 'find_in_parent_folders':
        return repository
          .upFrom(this.#dir)
          .slice(1)
          .flatMap((dir) => (argument === undefined ? UNIT_FILES : [argument]).map((file) => resolve(dir, file)))
          .find((path) => repository.disk.realPath(path) !== undefined);
      default:
        return undefined;
    }
  }
}
