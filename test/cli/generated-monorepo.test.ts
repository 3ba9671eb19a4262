import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { repositoryOf } from '../support/repository.ts';
import { tffix } from './harness.ts';

const script = fileURLToPath(new URL('../../scripts/generate-monorepo.mjs', import.meta.url));

test('a generated monorepo has one finding for each fault, and a write cures them all', async () => {
  const dir = repositoryOf({});
  execFileSync(process.execPath, [script, dir, '--roots', '24', '--faulty', '0.25']);
  expect(JSON.parse((await tffix(dir, ['--format', 'json'])).stdout).findings).toHaveLength(6);
  expect((await tffix(dir, ['--write'])).stdout).toContain('No errors left in 24 roots');
});
