#!/usr/bin/env node
// pre-commit installs a Node hook with `npm install --global GIT_URL`, in which npm 10 cannot build a package: it puts
// the build tools in the global folder. So the hook builds itself, in pre-commit's clone, when it first runs.
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';

const clone = new URL('..', import.meta.url);
const marker = new URL('dist/.complete', clone);
if (!existsSync(marker)) {
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build';
  const { status, error, stdout, stderr } = spawnSync(command, { cwd: clone, shell: true, encoding: 'utf8' });
  if (status !== 0) {
    console.error(`error: Cannot build tffix\n${error?.message ?? stdout + stderr}`);
    process.exit(2);
  }
  writeFileSync(marker, '');
}
await import('../dist/tffix.js');
