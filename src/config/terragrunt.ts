import { basename, dirname, isAbsolute, resolve } from 'node:path';
import type { Block, Body, Expression, Source } from '../hcl/ast.ts';
import { textOf } from '../hcl/edits.ts';
import { descendants, unwrap } from '../hcl/walk.ts';
import { attempt, throwIfAny } from './config-error.ts';
import type { Disk, Entry } from './disk.ts';
import { isUnitFile, UNIT_FILES } from './file-names.ts';
import type { FileView } from './file-view.ts';
import type { Input, Problem } from './model.ts';
import { isLocalSource, resolveLocalSource, splitSource } from './module-source.ts';
import { blocksOf, literalString, parsed, stringArgument } from './parse.ts';
import { COMPUTED, joined, PathReader, type Pieces } from './terragrunt-paths.ts';

/** A folder that Terragrunt deploys from a module of the repository. */
export interface Unit {
  readonly file: Source;
  readonly moduleDir: string;
  /** What follows `//` in its source: where the engine runs, in the copy that Terragrunt makes. */
  readonly subfolder: string;
  /** Undefined for an input whose value takes Terragrunt to compute. */
  readonly inputs: ReadonlyMap<string, Input | undefined>;
  /** Whether inputs may come from somewhere out of sight. */
  readonly hasHiddenInputs: boolean;
  /** Whether it passes arguments to the engine, whose `-var` and `-var-file` would outrank everything in sight. */
  readonly passesVariables: boolean;
}

/** A file that a unit includes. */
interface Include {
  readonly name: string | undefined;
  /** Undefined for a file out of sight. */
  readonly body: Body | undefined;
  readonly strategy: string | undefined;
  /** Set where it names a file of the repository that is not there. */
  readonly missing: Problem | undefined;
}

/** A unit's own file, and what it includes. */
interface Parts {
  readonly own: Body;
  readonly includes: readonly Include[];
  /** Its own and those that are merged into it, each before those that it outranks. */
  readonly bodies: readonly Body[];
}

export function unitFileIn(disk: Disk, dir: string): Entry | undefined {
  for (const name of UNIT_FILES) {
    const entry = disk.entry(dir, name);
    if (entry && entry.kind !== 'folder') return entry;
  }
  return undefined;
}

export function readUnit(view: FileView, dir: string): Unit | undefined {
  const parts = partsOf(view, dir);
  if (!parts) return undefined;
  const module = moduleOf(view, dir, parts);
  if (!module) {
    // The unit would drop out of the check unnoticed. One with a remote source may be a template, whose paths lead nowhere.
    if (!sourcePiecesOf(view, dir, parts)) throwIfAny(parts.includes.flatMap(({ missing }) => missing ?? []));
    return undefined;
  }

  const merged = parts.includes.filter(({ strategy }) => strategy !== 'no_merge');
  const mergesDeeply = merged.some(({ strategy }) => strategy !== 'shallow');
  const given = parts.own.attributes.get('inputs')?.value;
  const object = given && unwrap(given);
  const inputs = new Map<string, Input | undefined>();
  let hasHiddenInputs = merged.length > 0 || (object !== undefined && object.kind !== 'object');
  for (const { key, value } of object?.kind === 'object' ? object.items : []) {
    const name = literalString(key);
    if (name === undefined) hasHiddenInputs = true;
    else inputs.set(name, toInput(unwrap(value), mergesDeeply));
  }
  const passesVariables = parts.bodies
    .flatMap((each) => blocksOf(each, 'terraform'))
    .flatMap((block) => blocksOf(block.body, 'extra_arguments'))
    .some(({ source, start, end }) => /-var|var_files|TF_VAR_/.test(source.text.slice(start, end)));
  return { file: parts.own.source, ...module, inputs, hasHiddenInputs, passesVariables };
}

/** A unit's `source`, if it has one that cannot be read in full, or may have one from a file out of sight. */
export function unreadSourceOf(view: FileView, dir: string): Pieces | undefined {
  const parts = partsOf(view, dir);
  if (parts && mayGetUnseenSource(parts)) return COMPUTED;
  const pieces = parts && sourcePiecesOf(view, dir, parts);
  return pieces?.includes(undefined) ? pieces : undefined;
}

/** The paths of the files that a unit includes. */
export function filesIncludedBy(view: FileView, dir: string): string[] {
  return partsOf(view, dir)?.includes.flatMap(({ body }) => body?.source.path ?? []) ?? [];
}

/** Those of the folders whose Terragrunt file another of them includes, so that its paths count from that one. */
export function parentUnitsAmong(view: FileView, dirs: readonly string[]): Set<string> {
  const included = dirs.flatMap((dir) => attempt(() => filesIncludedBy(view, dir)) ?? []);
  return new Set(included.filter((path) => isUnitFile(basename(path))).map((path) => dirname(path)));
}

/** Whether a unit has Terragrunt write more into its module than a backend and providers. */
export function mayGenerateDeclarations(view: FileView, dir: string): boolean {
  const mayDeclare = ({ body }: Block): boolean => {
    const contents = body.attributes.get('contents')?.value;
    const isWrittenOut = contents?.kind === 'literal' || contents?.kind === 'template';
    return !isWrittenOut || /\b(variable|locals|data|resource|module)[ \t]+["{\\]|file\(/.test(textOf(contents));
  };
  const generates = (body: Body): boolean =>
    blocksOf(body, 'generate').some(mayDeclare) || body.attributes.has('generate');
  return partsOf(view, dir)?.bodies.some(generates) ?? false;
}

function partsOf(view: FileView, dir: string): Parts | undefined {
  const { disk } = view.repository;
  const entry = unitFileIn(disk, dir);
  if (!entry) return undefined;
  const own = parsed(view.open(dir, entry)).body;
  const includes = blocksOf(own, 'include').map((block): Include => {
    const { attributes } = block.body;
    const at = attributes.get('path')?.value;
    const written = new PathReader(view, dir, own, () => undefined).text(at);
    const path = written && resolve(dir, written);
    const real = path && disk.realPath(path);
    const isMissing = path && !real && view.repository.holds(path);
    return {
      missing: isMissing ? { message: `There is no file ${disk.label(path)} to include`, at } : undefined,
      name: block.labels[0],
      body: real && view.repository.holds(real) ? parsed(view.source(real)).body : undefined,
      strategy: attributes.has('merge_strategy') ? stringArgument(block, 'merge_strategy') : 'shallow',
    };
  });
  const merged = includes.flatMap(({ body, strategy }) => (body && strategy !== 'no_merge' ? [body] : []));
  return { own, includes, bodies: [own, ...merged.toReversed()] };
}

function sourceIn(body: Body): Expression | undefined {
  return blocksOf(body, 'terraform')[0]?.body.attributes.get('source')?.value;
}

/** Whether a file out of sight outranks all those that have a source. */
function mayGetUnseenSource({ own, includes }: Parts): boolean {
  const decisive = includes.findLast(({ body, strategy }) => strategy !== 'no_merge' && (!body || sourceIn(body)));
  return !sourceIn(own) && decisive !== undefined && !decisive.body;
}

function sourcePiecesOf(view: FileView, dir: string, parts: Parts): Pieces | undefined {
  for (const body of parts.bodies) {
    const expression = sourceIn(body);
    if (!expression) continue;
    const parentDir = (name: string | undefined): string | undefined => {
      const parent = body === parts.own ? includedAs(name, parts) : body;
      return parent && dirname(parent.source.path);
    };
    return new PathReader(view, dir, body, parentDir).pieces(expression);
  }
  return undefined;
}

/** A unit that includes nothing is its own parent, and one that includes one file need not name it. */
function includedAs(name: string | undefined, { own, includes }: Parts): Body | undefined {
  if (includes.length === 0) return own;
  return includes.find((include) => includes.length === 1 || include.name === name)?.body;
}

function moduleOf(view: FileView, dir: string, parts: Parts): Pick<Unit, 'moduleDir' | 'subfolder'> | undefined {
  const own = view.configFiles(dir).length > 0 ? { moduleDir: dir, subfolder: '' } : undefined;
  const source = joined(sourcePiecesOf(view, dir, parts) ?? [undefined]);
  const { location: path, subdir: subfolder } = splitSource(source?.replace(/^file:\/\//, '') ?? '');
  if (!path) return own;
  const named = resolveLocalSource(dir, path);
  // Unlike Terraform, Terragrunt takes a path that starts with a name.
  const isLocal = isLocalSource(path) || isAbsolute(path) || view.repository.disk.realPath(named) !== undefined;
  if (!isLocal || named === dir) return own;
  const real = view.realPath(named);
  return view.repository.admitModule(real, real !== named) ? { moduleDir: real, subfolder } : own;
}

/** Terragrunt hands inputs over as TF_VAR_ variables, so a string is read as the variable's type decides. */
function toInput(value: Expression, mergesDeeply: boolean): Input | undefined {
  const text = literalString(value);
  if (text !== undefined) return { kind: 'text', text };
  if (value.kind === 'literal') return value.value === null ? undefined : value;
  // A list is then appended to that of an included file, and a map is merged with it.
  if (mergesDeeply) return undefined;
  const isLiteral = [...descendants(value)].every(({ kind }) => kind !== 'variable' && kind !== 'call');
  return isLiteral ? value : undefined;
}
