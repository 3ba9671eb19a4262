import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { ConfigError } from '../../src/config/config-error.ts';
import { Workspace } from '../../src/config/workspace.ts';

export const GIT = { '.git/HEAD': '' };
export const THING = 'resource "terraform_data" "a" {}\n';
export const BACKEND = 'terraform {\n  backend "s3" { key = "k" }\n}\n';

export const link = (target) => ({ target });
export const call = (source, name = 'm') => `module "${name}" {\n  source = "${source}"\n}\n`;
export const textOf = ({ source, start, end }) => source.text.slice(start, end);

/** Writes files into a folder that goes away with the test. */
export function sandbox(files) {
  const outer = realpathSync(mkdtempSync(join(tmpdir(), 'tffix-')));
  onTestFinished(() => rmSync(outer, { recursive: true, force: true }));
  const dir = join(outer, 'repo');
  const at = (path) => join(dir, path);
  mkdirSync(dir);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    if (content.target) symlinkSync(content.target, at(path));
    else writeFileSync(at(path), content);
  }
  const open = (options = {}) => Workspace.open({ cwd: dir, paths: ['.'], env: {}, ...options });
  const names = (paths) => paths.map((path) => relative(dir, path) || '.');
  return { dir, at, open, names, root: (options) => open(options).root(dir) };
}

export function problemsOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof ConfigError) return error.problems;
    throw error;
  }
  throw new Error('No ConfigError was thrown');
}
