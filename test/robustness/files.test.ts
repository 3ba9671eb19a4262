import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXABLE, tffix, treeOf } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';

async function fixedText() {
  const dir = repositoryOf(FIXABLE);
  await tffix(dir, ['--write']);
  return readFileSync(join(dir, 'main.tf'), 'utf8');
}

test.for([
  [
    'empty files',
    { 'empty.tf': '', 'mark.tf': '\ufeff', 'blank.tf': '\r\n', 'terraform.tfvars': '', 'terraform.tfstate': '' },
  ],
  [
    "editors' backups",
    Object.fromEntries(
      ['main.tf~', '#main.tf#', '.main.tf.swp', 'main.tf.orig', '._main.tf'].map((name) => [name, FIXABLE]),
    ),
  ],
  ["an editor's lock, which is a dangling link", {}, { '.#main.tf': 'user@host.1' }],
  ['loops of links and dangling ones', {}, { here: '.', ping: 'pong', pong: 'ping', 'notes.md': 'gone' }],
  ['a folder that is named like a file', { 'old.tf/notes.md': '' }],
])('fixes a root beside %s, and touches nothing else', async ([, files, links = {}]) => {
  const dir = repositoryOf({ 'main.tf': FIXABLE, ...files });
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(dir, name));
  const others = () => Object.keys(files).map((name) => readFileSync(join(dir, name), 'utf8'));
  expect(await tffix(dir, ['--write'])).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(dir, 'main.tf'), 'utf8')).toBe(await fixedText());
  expect(others()).toEqual(Object.values(files));
});

test('takes spaces, accents, emoji and glob characters in paths', async () => {
  const [root, module] = ['my envs/[prod] é', 'módulos 🚀/red (v2)'];
  const dir = repositoryOf({
    [`${root}/main.tf`]: `module "net" {\n  source = "../../${module}"\n}\n`,
    [`${module}/größe 1.tf`]: FIXABLE,
  });
  expect((await tffix(dir, [root])).stdout).toContain(`${module}/größe 1.tf:9:14`);
  expect((await tffix(dir, [root, '--write'])).status).toBe(0);
  expect(readFileSync(join(dir, module, 'größe 1.tf'), 'utf8')).toBe(await fixedText());
});

test.for([
  ['is encoded as UTF-16', Buffer.from(`\ufeff${FIXABLE}`, 'utf16le')],
  ['is not valid UTF-8', Buffer.from(`# caf\xe9\n${FIXABLE}`, 'latin1')],
])('leaves alone a file that %s, and fixes the other root', async ([fault, bytes]) => {
  const dir = repositoryOf({ 'a/main.tf': bytes, 'b/main.tf': FIXABLE });
  const before = treeOf(join(dir, 'a'));
  const { status, stderr } = await tffix(dir, ['--write']);
  expect([status, stderr.split('\n')[0]]).toEqual([2, `error: a/main.tf ${fault}`]);
  expect(treeOf(join(dir, 'a'))).toEqual(before);
  expect(readFileSync(join(dir, 'b/main.tf'), 'utf8')).toBe(await fixedText());
});

test('counts a letter with its accent, and an emoji of several parts, as one column', async () => {
  const dir = repositoryOf(FIXABLE.replace('for_each =', '/* e\u0301 👩‍💻 日 */ for_each ='));
  const { stdout } = await tffix(dir);
  expect(stdout).toContain('main.tf:9:26');
  // The emoji and the ideograph each take two cells of a terminal.
  expect(stdout).toContain(`| ${' '.repeat(27)}^`);
});
