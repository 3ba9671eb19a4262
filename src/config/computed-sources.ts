import { isAbsolute, resolve, sep } from 'node:path';
import type { Expression } from '../hcl/ast.ts';
import { unwrap } from '../hcl/walk.ts';
import { attempt } from './config-error.ts';
import type { FileView } from './file-view.ts';
import { configFolders, linkNames, linksUnder } from './folders.ts';
import { splitSource } from './module-source.ts';
import { blocksOf, literalString, parsed } from './parse.ts';
import { isInside } from './paths.ts';
import { parentUnitsAmong, unitFileIn, unreadSourceOf } from './terragrunt.ts';
import type { Pieces } from './terragrunt-paths.ts';

/** A `source` that may lead into the repository, and that is no plain relative path. */
export interface ComputedSource {
  /** The folder of the call or of the Terragrunt unit. */
  readonly dir: string;
  /** The last names of the path that it leads to, as far as it tells. */
  readonly names: readonly string[];
  /** A folder that it leads into, if it starts by naming one. */
  readonly within: string | undefined;
  /** It may be plain, in a file that cannot be read. */
  readonly isBroken?: boolean;
}

const GAP = '\0';
const MAY_HOLD_COMPUTED_SOURCE = /source"?\s*[=:]\s*(?:[^"\s]|"(?:\/|file:|[A-Za-z]:|[^"\n]*\$\{))/;
const MAY_HOLD_CALL = /^\s*module\s|"module"\s*:/m;
const PLAIN_SOURCE = /^\s*"?source"?\s*[=:]\s*"(?:\.[^"$\n]*"|(?!file:)\w+[:@.])/m;

export function computedSources(view: FileView): ComputedSource[] {
  const { repository } = view;
  const folders = configFolders(repository, repository.top);
  return [...computedUnitSources(view, folders), ...folders.flatMap((dir) => computedCallSources(view, dir))];
}

export function computedUnitSources(view: FileView, folders: readonly string[]): ComputedSource[] {
  const units = folders.filter((dir) => unitFileIn(view.repository.disk, dir));
  const parents = parentUnitsAmong(view, units);
  return units.flatMap((dir) => {
    if (parents.has(dir)) return [];
    const pieces = attempt(() => unreadSourceOf(view, dir) ?? []);
    return pieces ? towards(view, dir, pieces) : showsItsSource(view, dir) ? [] : brokenIn(dir);
  });
}

export function mayLeadTo({ names, within }: ComputedSource, dir: string): boolean {
  return dir.endsWith(names.map((name) => sep + name).join('')) && (within === undefined || isInside(within, dir));
}

function computedCallSources(view: FileView, dir: string): ComputedSource[] {
  return view.configFiles(dir).flatMap((file) => {
    const source = attempt(() => view.open(dir, file));
    // The word is several times quicker to seek than the pattern.
    if (!source?.text.includes('module') || !MAY_HOLD_COMPUTED_SOURCE.test(source.text)) return [];
    const body = attempt(() => parsed(source).body);
    if (!body) return MAY_HOLD_CALL.test(source.text) ? brokenIn(dir) : [];
    const sources = blocksOf(body, 'module').flatMap((call) => call.body.attributes.get('source')?.value ?? []);
    return sources.flatMap((each) => towards(view, dir, piecesOf(each)));
  });
}

function brokenIn(dir: string): ComputedSource[] {
  return [{ dir, names: [], within: undefined, isBroken: true }];
}

/** Whether the text of a broken unit has a remote source, or a path that the index of calls finds. */
function showsItsSource(view: FileView, dir: string): boolean {
  const file = unitFileIn(view.repository.disk, dir);
  return PLAIN_SOURCE.test((file && attempt(() => view.open(dir, file).text)) ?? '');
}

function piecesOf(source: Expression): Pieces {
  const inner = unwrap(source);
  return (inner.kind === 'template' ? inner.parts : [inner]).map(literalString);
}

function towards(view: FileView, dir: string, pieces: Pieces): ComputedSource[] {
  const path = pieces
    .map((piece) => piece ?? GAP)
    .join('')
    .replace(/^file:\/\//, '');
  const mayBeLocal = isAbsolute(path) || path.startsWith(GAP) || (path.startsWith('.') && path.includes(GAP));
  // A `?ref=` marks a repository, unless the source starts as a path: Terragrunt then ignores it.
  if (!mayBeLocal || (path.startsWith(GAP) && path.includes('?'))) return [];
  const { location } = splitSource(path);
  return [{ dir, names: lastNames(view, location), within: folderAround(view, dir, location) }];
}

/** What follows `//` is a path inside a package. Before that, or through a link, a folder may go by another name. */
function lastNames({ repository }: FileView, path: string): string[] {
  const steps = path
    .slice(path.lastIndexOf('//') + 1)
    .split(/[/\\]/)
    .filter((name) => name !== '');
  const known = steps.slice(steps.findLastIndex((name) => name.includes(GAP) || /^\.+$/.test(name)) + 1);
  const passesLink = (): boolean => known.some((name) => linkNames(repository).has(name));
  return known.length > 1 && (!path.includes('//') || passesLink()) ? known.slice(-1) : known;
}

/** In `./kinds/${name}` the computed part is taken for a name in `kinds`, unless a link there could lead out of it. */
function folderAround({ repository }: FileView, dir: string, path: string): string | undefined {
  const [, start, rest = ''] = /^(\.[^\0]*[^\0./]\/+)([^/]*\0.*)$/.exec(path) ?? [];
  const folder = start === undefined || rest.includes('..') ? undefined : repository.disk.realPath(resolve(dir, start));
  return folder && linksUnder(repository, folder).length === 0 ? folder : undefined;
}
