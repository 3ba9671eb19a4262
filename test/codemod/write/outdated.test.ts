import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFixes } from '../../../src/codemod/write/write.ts';
import { call, REKEYED } from '../../cli/monorepo.ts';
import { fixIn } from '../../support/engine.ts';
import { repositoryOf } from '../../support/repository.ts';
import { stateOf } from '../../support/state.ts';

const FILES = {
  'app/main.tf': call('../modules/m'),
  'app/outputs.tf': '',
  'app/terraform.tfstate': stateOf({
    'module.group.terraform_data.node["a"]': { id: 'x' },
    'module.group.terraform_data.link["x"]': { id: 'l' },
  }),
  'modules/m/main.tf': REKEYED,
  'app/vars/default.tfvars': '',
  'other/main.tf': `${REKEYED}terraform {\n  backend "local" {}\n}\n`,
  'other/terraform.tfstate': stateOf({ 'terraform_data.link["unmatched"]': {} }),
};
function change(path) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '\n', { flag: 'a' });
}

test.for([
  ['app/outputs.tf', change],
  ['app/outputs.tf', rmSync],
  ['app/new.auto.tfvars', change],
  ['modules/m/new.tf', change],
  ['app/terraform.tfstate', change],
  ['app/terraform.tfstate.d/new/terraform.tfstate', change],
  ['app/vars/default.tfvars', change],
])('a change to %s after the proof stops the write', async ([name, act]) => {
  const dir = repositoryOf(FILES);
  const result = fixIn(dir);
  act(join(dir, name));
  await expect(writeFixes(result)).rejects.toThrow(`${name} has changed since the fixes were proved`);
  expect(readFileSync(join(dir, 'modules/m/main.tf'), 'utf8')).toBe(REKEYED);
});

test.for(['other/main.tf', 'other/terraform.tfstate', 'app/README.md'])('a change to %s does not', async (name) => {
  const dir = repositoryOf(FILES);
  const result = fixIn(dir);
  change(join(dir, name));
  await writeFixes(result);
  expect(readFileSync(join(dir, 'app/moved.tf'), 'utf8')).toContain('link["a"]');
});
