import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { realPathOf } from './disk.ts';
import { StateError } from './state-format.ts';

/** One value of `--state`. */
export interface StateSpec {
  /** The real path of the folder before `=`. */
  readonly root: string | undefined;
  /** As the user wrote it: `pull`, `-` or a file. */
  readonly source: string;
}

export function parseStateSpecs(texts: readonly string[], cwd: string): StateSpec[] {
  const specs = [...new Set(texts)].map((text) => parseSpec(text, cwd));
  if (specs.filter(({ source }) => source === '-').length > 1) {
    throw new StateError('Only one --state can read standard input.');
  }
  return specs;
}

function parseSpec(text: string, cwd: string): StateSpec {
  const refuse = (reason: string): never => {
    throw new StateError(`--state ${text}: ${reason}.`);
  };
  const isFolder = (path: string): boolean =>
    existsSync(resolve(cwd, path)) && statSync(resolve(cwd, path)).isDirectory();
  // The names of both the folder and the file may hold a `=`.
  const splits = existsSync(resolve(cwd, text)) ? [] : Array.from(text.matchAll(/=/g), ({ index }) => index);
  const split = splits.find((index) => index > 0 && isFolder(text.slice(0, index)));
  if (split === undefined && splits.length > 0) refuse('it is neither a file nor ROOT=SOURCE with a folder as ROOT');
  const source = split === undefined ? text : text.slice(split + 1);
  if (source === '') refuse('give a file, - or pull');
  if (source !== '-' && source !== 'pull') {
    if (!existsSync(resolve(cwd, source))) refuse('there is no such file');
    if (isFolder(source)) refuse('that is a folder, not a state file');
  }
  return { root: split === undefined ? undefined : realPathOf(resolve(cwd, text.slice(0, split))), source };
}
