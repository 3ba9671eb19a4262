import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, fix, HclSyntaxError, parse } from '../../src/library/index.ts';
import { testFixtures } from '../../src/library/testing.ts';
import { FIXABLE, tffix } from '../cli/harness.ts';
import { REKEYED } from '../cli/monorepo.ts';
import { repositoryOf } from '../support/repository.ts';

test('parse gives a tree, or the place of a fault', () => {
  expect(parse('a "b" {}\n').body.blocks).toMatchObject([{ type: 'a', labels: ['b'] }]);
  expect(() => parse('a {', 'main.tf')).toThrow(HclSyntaxError);
});

test("check gives the command's JSON report, and its problems", async () => {
  const cwd = repositoryOf({ 'a/main.tf': FIXABLE, 'b/main.tf': 'a {' });
  const { problems, ...report } = await check({ cwd });
  expect(report.findings).toHaveLength(1);
  expect({ ...report, problems }).toMatchObject(JSON.parse((await tffix(cwd, ['--format', 'json'])).stdout));
  expect(problems).toMatchObject([{ file: join('b', 'main.tf'), line: 1 }]);
  expect((await check({ cwd, paths: ['a'], vars: { enabled: 'true' } })).findings).toMatchObject([{ fix: null }]);
  await expect(check({ cwd, only: ['nothing'] })).rejects.toThrow('There is no transform "nothing"');
});

test('takes its options as the command takes its flags', async () => {
  const cwd = repositoryOf({ 'a/main.tf': FIXABLE, 'b/main.tf': FIXABLE, 'on.tfvars': 'enabled = true\n' });
  const fixable = async (options) => (await check({ cwd, ...options })).findings.map(({ fix }) => fix !== null);
  expect(await fixable({ only: [] })).toEqual([true, true]);
  expect(await fixable({ paths: 'a', skip: 'pin-keys, hoist-conditions' })).toEqual([false]);
  expect(await fixable({ exclude: ['a'], varFiles: ['on.tfvars'] })).toEqual([false]);
  expect(await fixable({ exclude: ['a'], varFiles: ['on.tfvars'], vars: { enabled: false } })).toEqual([true]);
  await expect(check({ cwd, vars: { '': 'a' } })).rejects.toThrow('has no name');
});

test('an unknown option is refused before anything is written', async () => {
  const cwd = repositoryOf({ 'a/main.tf': FIXABLE });
  await expect(fix({ cwd, write: true, exlude: ['a'] })).rejects.toMatchObject({
    problems: [{ message: 'Unknown option "exlude"', detail: 'Did you mean "exclude"?' }],
  });
  expect((await check({ cwd, write: true })).findings).toHaveLength(1);
  expect(readFileSync(join(cwd, 'a/main.tf'), 'utf8')).toBe(FIXABLE);
});

test('fix writes only when it is told to', async () => {
  const cwd = repositoryOf({ 'main.tf': FIXABLE });
  const dry = await fix({ cwd });
  expect(dry).toMatchObject({
    findings: [],
    fixes: [{ status: 'safe' }],
    changes: [{ file: 'main.tf', before: FIXABLE }],
  });
  expect(readFileSync(join(cwd, 'main.tf'), 'utf8')).toBe(FIXABLE);
  expect(await fix({ cwd, write: true })).toEqual(dry);
  expect(readFileSync(join(cwd, 'main.tf'), 'utf8')).toBe(dry.changes[0].after);
});

test.for([
  [() => 'a = 3\n', /are not those in/],
  [() => undefined, /are not those in/],
  [({ source }) => (source === 'a = 1\n' ? 'a = 2\n' : 'a = 3\n'), /A second run/],
  [() => 'a = =', /invalid HCL/],
])('a fixture fails for %s', async ([transform, message]) => {
  const bodies = [];
  const dir = repositoryOf({ 'one/input/main.tf': 'a = 1\n', 'one/output/main.tf': 'a = 2\n' });
  testFixtures((_, body) => bodies.push(body), transform, dir);
  await expect(bodies[0]()).rejects.toThrow(message);
});

test('takes a `deployed` of null as not given', async () => {
  const cwd = repositoryOf(`${REKEYED}terraform {\n  backend "s3" {}\n}\n`);
  expect((await check({ cwd, deployed: null })).findings).toMatchObject([{ fix: { status: 'needs-state' } }]);
  expect((await check({ cwd, deployed: false })).findings).toMatchObject([{ fix: { status: 'safe' } }]);
});
