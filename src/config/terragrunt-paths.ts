import { basename, dirname, relative, resolve } from 'node:path';
import type { Body, Expression } from '../hcl/ast.ts';
import { unwrap } from '../hcl/walk.ts';
import { UNIT_FILES } from './file-names.ts';
import type { FileView } from './file-view.ts';
import { blocksOf, literalString } from './parse.ts';

const MAX_PATH_LENGTH = 4096;

/** The pieces of a text, with undefined for each that is computed. */
export type Pieces = readonly (string | undefined)[];

export const COMPUTED: Pieces = [undefined];

/** The folder of an included file, by the label of its `include` block. */
type ParentDir = (name: string | undefined) => string | undefined;

export function joined(pieces: Pieces): string | undefined {
  return bounded(pieces).includes(undefined) ? undefined : pieces.join('');
}

/** Locals that each use the last twice would grow without bound. */
function bounded(pieces: Pieces): Pieces {
  const length = pieces.reduce((sum, piece) => sum + (piece?.length || 1), 0);
  return length <= MAX_PATH_LENGTH ? pieces : COMPUTED;
}

function isRemote([start]: Pieces): boolean {
  return /^(?!file:)(\w+::|\w+:\/\/|git@|github\.com\/)/.test(start ?? '');
}

/** Reads the few forms in which units spell a path. Anything else counts as computed. */
export class PathReader {
  readonly #view: FileView;
  readonly #dir: string;
  readonly #body: Body;
  readonly #parentDir: ParentDir;
  readonly #locals = new Map<string, Pieces>();

  constructor(view: FileView, dir: string, body: Body, parentDir: ParentDir) {
    this.#view = view;
    this.#dir = dir;
    this.#body = body;
    this.#parentDir = parentDir;
  }

  /** Of a choice between a remote source and another, it reads the other: that may be this repository's code. */
  pieces(given: Expression | undefined): Pieces {
    const expression = given && unwrap(given);
    if (expression?.kind === 'template') return bounded(expression.parts.flatMap((part) => this.pieces(part)));
    if (expression?.kind === 'member' && expression.object.kind === 'variable' && expression.object.name === 'local') {
      return this.#local(expression.name);
    }
    // A unit's own code would have to suit both modules, so a fix to it and one of them cannot be proved.
    if (expression?.kind === 'conditional' && this.#view.configFiles(this.#dir).length === 0) {
      const [first, second] = [this.pieces(expression.whenTrue), this.pieces(expression.whenFalse)];
      return isRemote(first) ? second : isRemote(second) ? first : COMPUTED;
    }
    if (expression?.kind !== 'call') return [literalString(expression)];
    if (expression.name === 'format' && !expression.expandsLast) return this.#format(expression.args);
    const args = expression.args.map((arg) => this.text(arg));
    return args.includes(undefined) ? COMPUTED : [this.#call(expression.name, args[0])];
  }

  text(given: Expression | undefined): string | undefined {
    return joined(this.pieces(given));
  }

  #format([pattern, ...values]: readonly Expression[]): Pieces {
    const texts = this.text(pattern)?.split('%s') ?? [];
    if (texts.length !== values.length + 1 || texts.some((text) => text.includes('%'))) return COMPUTED;
    return bounded(texts.flatMap((text, index) => (index === 0 ? [text] : [...this.pieces(values[index - 1]), text])));
  }

  #local(name: string): Pieces {
    const known = this.#locals.get(name);
    if (known) return known;
    // Set first, so that a cycle ends.
    this.#locals.set(name, COMPUTED);
    const pieces = this.pieces(blocksOf(this.#body, 'locals')[0]?.body.attributes.get(name)?.value);
    this.#locals.set(name, pieces);
    return pieces;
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
