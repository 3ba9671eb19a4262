import { basename, isAbsolute } from 'node:path';
import type { Expression } from '../hcl/ast.ts';
import { unwrap } from '../hcl/walk.ts';
import { attempt } from './config-error.ts';
import { TERRAGRUNT_FILE } from './file-names.ts';
import type { FileView } from './file-view.ts';
import { configFolders } from './folders.ts';
import { blocksOf, literalString, parsed } from './parse.ts';
import { isInside } from './paths.ts';
import { unreadSourceOf } from './terragrunt.ts';

/** A `source` that may lead into the repository, and that is no plain relative path. */
export interface ComputedSource {
  /** The folder of the call or of the Terragrunt unit. */
  readonly dir: string;
  /** The name of the folder that it leads to, if it tells. */
  readonly name: string | undefined;
}

/** The pieces of a text, with undefined for each that is computed. */
type Pieces = readonly (string | undefined)[];

const GAP = '\0';
const MAY_HOLD_COMPUTED_SOURCE = /source"?\s*[=:]\s*(?:[^"\s]|"(?:\/|file:|[A-Za-z]:|[^"\n]*\$\{))/;

export function computedSources(view: FileView): ComputedSource[] {
  const { repository } = view;
  const folders = configFolders(repository, repository.top);
  const units = folders.filter((dir) => repository.disk.entry(dir, TERRAGRUNT_FILE));
  const ofUnits = units.flatMap((dir) => {
    const pieces = attempt(() => unreadSourceOf(view, dir));
    // A file above other units is the one that they include, and its paths count from each of them.
    return pieces && !units.some((other) => other !== dir && isInside(dir, other)) ? towards(dir, pieces) : [];
  });
  const ofCalls = folders.flatMap((dir) => sourcesIn(view, dir).flatMap((source) => towards(dir, piecesOf(source))));
  return [...ofUnits, ...ofCalls];
}

export function mayLeadTo({ name }: ComputedSource, dir: string): boolean {
  return name === undefined || name === basename(dir);
}

function sourcesIn(view: FileView, dir: string): Expression[] {
  return view.configFiles(dir).flatMap((file) => {
    const source = attempt(() => view.open(dir, file));
    const body = source && MAY_HOLD_COMPUTED_SOURCE.test(source.text) && attempt(() => parsed(source).body);
    return body ? blocksOf(body, 'module').flatMap((call) => call.body.attributes.get('source')?.value ?? []) : [];
  });
}

function piecesOf(source: Expression): Pieces {
  const inner = unwrap(source);
  return (inner.kind === 'template' ? inner.parts : [inner]).map(literalString);
}

function towards(dir: string, pieces: Pieces): ComputedSource[] {
  const path = pieces
    .map((piece) => piece ?? GAP)
    .join('')
    .replace(/^file:\/\//, '');
  const mayBeLocal = isAbsolute(path) || path.startsWith(GAP) || (path.startsWith('.') && path.includes(GAP));
  if (!mayBeLocal || path.includes('?')) return [];
  const last = path.split(/[/\\]/).findLast((name) => name !== '') ?? GAP;
  return [{ dir, name: last.includes(GAP) || /^\.+$/.test(last) ? undefined : last }];
}
