import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createCatalog } from '../../src/catalog/catalog.ts';
import { Workspace } from '../../src/config/workspace.ts';
import { planRoot } from '../../src/plan/check.ts';

export const catalog = createCatalog();

/** A folder with these files, which is removed when the test ends. A string is a lone `main.tf`. */
export function repositoryOf(files) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'tffix-test-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(typeof files === 'string' ? { 'main.tf': files } : files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  return dir;
}

export function workspaceOf(files, options = {}) {
  return Workspace.open({ cwd: repositoryOf(files), paths: [], env: {}, ...options });
}

/** The first plan of the top folder. */
export function planOf(files, options = {}) {
  const workspace = workspaceOf(files, options);
  return planRoot(workspace.root(workspace.top), { catalog });
}
