import { basename, dirname, relative, resolve } from 'node:path';
import type { Body, Expression } from '../hcl/ast.ts';
import { unwrap } from '../hcl/walk.ts';
import { UNIT_FILES } from './file-names.ts';
import type { FileView } from './file-view.ts';
import { blocksOf, literalString } from './parse.ts';

const MAX_PATH_LENGTH = 4096;

/** The folder of an included file, by the label of its `include` block. */
type ParentDir = (name: string | undefined) => string | undefined;

export function joined(pieces: readonly (string | undefined)[]): string | undefined {
  const text = pieces.includes(undefined) ? undefined : pieces.join('');
  return text !== undefined && text.length <= MAX_PATH_LENGTH ? text : undefined;
}

/** Reads the few forms in which units spell a path. Anything else gives undefined. */
export class PathReader {
  readonly #view: FileView;
  readonly #dir: string;
  readonly #body: Body;
  readonly #parentDir: ParentDir;
  readonly #locals = new Map<string, string | undefined>();

  constructor(view: FileView, dir: string, body: Body, parentDir: ParentDir) {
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
        return pathBetween(this.#dir, repository.top);
      case 'get_path_from_repo_root':
        return pathBetween(repository.top, this.#dir);
      case 'get_parent_terragrunt_dir':
        return this.#parentDir(argument);
      case 'path_relative_from_include':
        return pathBetween(this.#dir, this.#parentDir(argument));
      case 'path_relative_to_include':
        return pathBetween(this.#parentDir(argument), this.#dir);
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

function pathBetween(from: string | undefined, to: string | undefined): string | undefined {
  return from && to && (relative(from, to) || '.');
}
