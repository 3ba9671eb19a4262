import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { UNFIXABLE } from './harness.ts';
import { call, checkoutOf, failingRoots, findingsOf, git, REKEYED } from './monorepo.ts';

const BACKEND = 'terraform {\n  backend "local" {\n    path = "dev.tfstate"\n  }\n}\n';
const FILES = {
  'shared/group/main.tf': REKEYED,
  'dev/main.tf': call('../shared/group'),
  'prod/main.tf': call('../shared/group'),
};
const fixIn = async (dir, argv) => (await findingsOf(dir, argv))[0].fix;

describe('a fix that changes addresses', () => {
  test('is unsafe in a sparse checkout, until that is whole again', async () => {
    const dir = checkoutOf(FILES);
    git(dir, 'sparse-checkout', 'set', 'dev', 'shared');
    const { status, notes } = await fixIn(dir, ['--undeployed']);
    expect(status).toBe('unsafe');
    expect(notes[0]).toContain('no root that this sparse checkout leaves out uses');
    git(dir, 'sparse-checkout', 'disable');
    expect((await fixIn(dir)).status).toBe('safe');
  });

  test('is unsafe in a sparse linked work tree, and not in the whole one beside it', async () => {
    const dir = checkoutOf(FILES);
    git(dir, 'worktree', 'add', '.git/linked');
    git(join(dir, '.git/linked'), 'sparse-checkout', 'set', 'dev', 'shared');
    expect((await fixIn(join(dir, '.git/linked'))).status).toBe('unsafe');
    expect((await fixIn(dir)).status).toBe('safe');
  });

  test('is safe there in a root that is deployed by itself', async () => {
    const dir = checkoutOf({ 'dev/main.tf': REKEYED + BACKEND, 'prod/main.tf': '' });
    git(dir, 'sparse-checkout', 'set', 'dev');
    expect((await fixIn(dir, ['--undeployed'])).status).toBe('safe');
  });

  test('is unsafe in a submodule, which other repositories may hold too', async () => {
    const dir = checkoutOf({ 'prod/main.tf': call('../shared/group') });
    git(
      dir,
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      checkoutOf({ 'group/main.tf': REKEYED }),
      'shared',
    );
    for (const paths of [['shared/group'], []]) {
      const { status, notes } = await fixIn(dir, paths);
      expect(status).toBe('unsafe');
      expect(notes.join()).toContain('no root out of sight uses shared/group, in a git submodule');
    }
  });
});

test('what .git/info/exclude lists is passed over, as a nested work tree may be', async () => {
  const dir = checkoutOf({ 'app/main.tf': UNFIXABLE });
  git(dir, 'worktree', 'add', 'trees/feature');
  expect(await failingRoots(dir)).toEqual(['app', 'trees/feature/app']);
  appendFileSync(join(dir, '.git/info/exclude'), 'trees\n');
  expect(await failingRoots(dir)).toEqual(['app']);
});
