// Shows tffix at work on a copy of examples/eks.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const copy = mkdtempSync(join(tmpdir(), 'tffix-demo-'));
cpSync('examples/eks', copy, { recursive: true });
for (const args of [[], ['--diff'], ['--write', '--undeployed'], []]) {
  console.log(`\n$ ${['tffix', ...args].join(' ')}`);
  const { status } = spawnSync(process.execPath, [resolve('dist/tffix.js'), ...args], { cwd: copy, stdio: 'inherit' });
  process.exitCode = status;
}
rmSync(copy, { recursive: true });
