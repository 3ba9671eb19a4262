import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIXABLE, tffix, treeOf, UNFIXABLE } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';
import { chain, counting, OVERSIZED } from './oversized.ts';

test.for(Object.entries(OVERSIZED))('refuses %s, and does not call the root clean', async ([, files]) => {
  const { status, stdout, stderr } = await tffix(repositoryOf(files), ['--format', 'json']);
  expect(stderr).toMatch(/^error: .* too large/);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).problems).toHaveLength(1);
});

test.for([
  ['a chain of 200 locals', chain(200, '1', '@') + counting('local.last')],
  ['10,000 combinations', counting('length(setproduct(range(100), range(100)))')],
  ['the length of a long text that is not ASCII', counting(`length("${'é日'.repeat(150_000)}") > 0 ? 1 : 0`)],
  ['a huge value that no count needs', chain(60, '1', '[@, @]') + counting('1')],
])('takes %s', async ([, files]) => {
  expect(await tffix(repositoryOf(files))).toMatchObject({ status: 0, stderr: '' });
});

test('does not evaluate a count that cannot meet an unknown value', async () => {
  const huge = `${chain(60, '[1]', 'concat(@, @)')}resource "terraform_data" "huge" {\n  count = length(local.last)\n}\n`;
  expect(await tffix(repositoryOf(huge))).toMatchObject({ status: 0, stderr: '' });
});

const local = (value) => `locals {\n  deep = ${value}\n}\n${counting('local.deep == null ? 0 : 1')}`;
const nested = (depth) => local(`${'['.repeat(depth)}${']'.repeat(depth)}`);
const sum = (length) => local(Array(length).fill('1').join(' + '));
const megabytes = (count) => `# ${'x'.repeat(1021)}\n`.repeat(count * 1024);

/** Modules that each call the next, under the root `a`. */
function callsNested(depth) {
  const call = (source) => `module "next" {\n  source = "${source}"\n}\n`;
  const modules = Array.from({ length: depth }, (_, level) => [
    `modules/${level}/main.tf`,
    level < depth - 1 ? call(`../${level + 1}`) : '',
  ]);
  return { 'a/large.tf': call('../modules/0'), ...Object.fromEntries(modules) };
}

describe.for([
  ['the size of a file', 'limit of 8 MB', (size) => ({ 'a/large.tf': megabytes(size) }), 7, 9],
  ['nesting', 'limit is 200 levels', (size) => ({ 'a/large.tf': nested(size) }), 190, 210],
  ['a chain of operators', 'limit is 1000 operators', (size) => ({ 'a/large.tf': sum(size) }), 990, 1010],
  ['the depth of module calls', 'nested 100 deep', callsNested, 100, 101],
])('the limit on %s', ([, message, filesOf, within, past]) => {
  const repositoryAt = (size) => repositoryOf({ 'a/main.tf': FIXABLE, 'b/main.tf': FIXABLE, ...filesOf(size) });

  test('lets a root that is just within it be fixed', async () => {
    const { status, stdout, stderr } = await tffix(repositoryAt(within), ['--write', 'a', 'b']);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toContain('Wrote 2 fixes');
  });

  test('is named for a root that is past it, which alone stays as it is', async () => {
    const dir = repositoryAt(past);
    const before = treeOf(join(dir, 'a'));
    const { status, stdout, stderr } = await tffix(dir, ['--write', 'a', 'b']);
    expect([status, stderr.match(/^error: /gm).length]).toEqual([2, 1]);
    expect(stderr.replace(/\s+/g, ' ')).toContain(message);
    expect(stdout).toContain('Wrote 1 fix');
    expect(treeOf(join(dir, 'a'))).toEqual(before);
  });
});

test('reports each of many instances that have no fix', async () => {
  const files = { 'main.tf': 'module "m" {\n  source = "./m"\n  count = 300\n}\n', 'm/main.tf': UNFIXABLE };
  const { findings } = JSON.parse((await tffix(repositoryOf(files), ['--format', 'json'])).stdout);
  expect(findings).toHaveLength(300);
  expect(findings.at(-1).no_fix.reason).toBe(findings[0].no_fix.reason);
});

test('a root that is too large does not stop the next one', async () => {
  const files = { 'a/main.tf': OVERSIZED['a doubling type'], 'b/main.tf': FIXABLE };
  const { status, stdout, stderr } = await tffix(repositoryOf(files));
  expect([status, stderr.match(/too large/g).length]).toEqual([2, 1]);
  expect(stdout).toContain('1 fixable');
});

test.for([
  'output "all" {\n  value = [terraform_data.each, setproduct(range(1000), range(1000), range(1000))]\n}\n',
  `${chain(60, '1', '[@, @]').replace(/^resource.*/, '')}resource "null_resource" "all" {\n  triggers = [terraform_data.each, local.last]\n}\n`,
])('writes no fix whose proof is past the budget (%#)', async (oversized) => {
  const { status, stdout } = await tffix(repositoryOf(FIXABLE + oversized), ['--write']);
  expect(status).toBe(1);
  expect(stdout.replace(/\s+/g, ' ')).toContain('take too much evaluation to prove');
});

test('proves a fix without evaluating what it cannot reach', async () => {
  const unrelated = 'output "all" {\n  value = setproduct(range(1000), range(1000), range(1000))\n}\n';
  expect((await tffix(repositoryOf(FIXABLE + unrelated), ['--write'])).status).toBe(0);
});
