import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { repositoryOf } from '../support/repository.ts';
import { FIXABLE, tffix, treeOf, UNFIXABLE } from './harness.ts';

const ONE = 'locals {\n  a = 1\n}\n';
const TWO = 'locals {\n  a = 2\n}\n';
const SET = `export default async (file: { source: string }, api, { value = '2' }) => {
  console.log('seen');
  api.stats('files');
  return api.hcl(file.source).blocks('locals').set('a', Number(value)).toSource();
};`;
const read = (dir, path) => readFileSync(join(dir, path), 'utf8');

describe('a transform of files', () => {
  test('changes nothing without --write, and says that it is not proved', async () => {
    const dir = repositoryOf({ 'main.tf': ONE, 'count.tf': UNFIXABLE, 'set.ts': SET });
    const before = treeOf(dir);
    const { status, stdout } = await tffix(dir, ['-t', 'set.ts', '--option', 'value=3']);
    expect(status).toBe(0);
    expect(stdout).toContain('[set, unproved]');
    expect(stdout).toContain('is not proved');
    expect(stdout).toContain('files: 2');
    expect(stdout).toMatch(/`tffix --write --transform set.ts --option '?value=3'?` changes 1 of 2 files\.\n$/);
    expect(treeOf(dir)).toEqual(before);
  });

  test('keeps its logging out of a patch and of JSON', async () => {
    const dir = repositoryOf({ 'main.tf': ONE, 'set.ts': SET });
    const { stdout, stderr } = await tffix(dir, ['-t', 'set.ts', '--diff']);
    expect(stdout).toMatch(/^diff --git.*\+ {2}a = 2\n }\n$/s);
    expect(stderr).toContain('seen');
    expect(JSON.parse((await tffix(dir, ['-t', 'set.ts', '--format', 'json'])).stdout)).toMatchObject({
      fixes: [{ transform: 'set', status: 'unproved', files: ['main.tf'] }],
      stats: { files: 1 },
    });
  });

  test('writes only the editable files under the paths', async () => {
    const kept = [
      'a/.terraform/modules/m/main.tf',
      'a/excluded/main.tf',
      'a/ignored/main.tf',
      'b/main.tf',
      'c/other.tf',
    ];
    const changed = ['a/main.tf', 'a/modules/m/main.tofu', 'c/main.tf'];
    const files = Object.fromEntries([...kept, ...changed].map((path) => [path, ONE]));
    const dir = repositoryOf({ ...files, '.git/HEAD': '', '.gitignore': 'ignored/\n', 'set.ts': SET });
    const { status } = await tffix(dir, ['-t', 'set.ts', '--write', '--exclude', 'excluded', 'a', 'c/main.tf']);
    expect(status).toBe(0);
    expect(Object.keys(files).filter((path) => read(dir, path) === TWO)).toEqual(changed);
  });

  test('leaves alone the files that it fails on, and writes the rest', async () => {
    const names = ['throws', 'invalid', 'collection', 'fine'];
    const dir = repositoryOf({
      ...Object.fromEntries(names.map((name) => [`${name}.tf`, ONE])),
      'broken.tf': 'a {',
      'fails.ts': `type Unused = 1;

export default function explode({ path, source }, { hcl }) {
  if (path === 'throws.tf') throw new Error('Boom');
  return { 'invalid.tf': 'a = = 1', 'collection.tf': hcl(source) }[path] ?? source.replace('1', '2');
}`,
    });
    const { status, stdout, stderr } = await tffix(dir, ['-t', 'fails.ts', '--write']);
    expect(status).toBe(2);
    expect(stderr).toMatch(/fails failed on throws.tf: Boom\n +at explode \(.*fails.ts:4:/);
    expect(stderr).toContain('fails made invalid HCL of invalid.tf');
    expect(stderr).toContain('collection.tf: it must return a string');
    expect(stderr).toContain('broken.tf:1');
    expect(stdout).toContain('Wrote 1 of 5 files. 4 files could not be transformed.');
    expect(names.map((name) => read(dir, `${name}.tf`))).toEqual([ONE, ONE, ONE, TWO]);
  });

  test.for([
    ['t.cjs', 'module.exports = ({ source }) => require("tffix").hcl(source).set("b", 1).toSource();'],
    ['t.mjs', 'import { edit } from "./edit.mjs";\nexport default edit;'],
  ])('loads %s, where the package is not installed', async ([name, text]) => {
    const helper = 'import { hcl } from "tffix";\nexport const edit = (f) => hcl(f.source).set("b", 1).toSource();';
    const dir = repositoryOf({ 'main.tf': ONE, [name]: text, 'edit.mjs': helper });
    expect((await tffix(dir, ['-t', name, '--diff'])).stdout).toContain('+b = 1');
  });
});

describe('a transform under the proof', () => {
  const object = (body) => `import { replace, stepsOf } from 'tffix/transform';
export default { name: 'mine', summary: '', rank: 'advised',
${body} };`;

  test('gets its moved block from the engine', async () => {
    const example = fileURLToPath(new URL('../../examples/transforms/rename-resource-proved.ts', import.meta.url));
    const dir = repositoryOf({ 'main.tf': 'resource "terraform_data" "a" {}\n' });
    const options = ['type=terraform_data', 'from=a', 'to=b'].flatMap((pair) => ['--option', pair]);
    expect((await tffix(dir, ['-t', example, '--write', '--deployed', ...options])).status).toBe(0);
    expect(JSON.stringify(treeOf(dir))).toMatch(/from = terraform_data.a\\n +to += terraform_data.b/);
  });

  test('cures a finding', async () => {
    const body = `*propose(finding) {
      const loop = finding.argument.value;
      if (stepsOf(finding).length > 0) yield { title: 'gate it', edits: [replace(loop.collection,
        'var.enabled ? split(",", terraform_data.seed.id) : []')] };
    }`;
    const dir = repositoryOf({ 'main.tf': FIXABLE, 't.ts': object(body) });
    const { findings } = JSON.parse((await tffix(dir, ['-t', 't.ts', '--format', 'json'])).stdout);
    expect(findings).toMatchObject([{ fix: { transform: 'mine', status: 'safe' } }]);
  });

  const setInput = (text) => `*prevent({ root }) {
    const { value } = root.tree.module.resources.get('terraform_data.a').block.body.attributes.get('input');
    yield { title: 'set the input', edits: [replace(value, ${text})] };
  }`;

  test.for([
    [setInput('"2"'), 0, /main.tf: Not taken: set the input. It would change the input of terraform_data.a/],
    [setInput('"= ="'), 2, /mine made invalid HCL of main.tf/],
    ['prevent() { throw new Error("Boom"); }', 2, /mine failed on the root \.: Boom\n +at .*t\.ts:3:/],
    ['async prevent() { return []; }', 2, /cannot be async/],
  ])('tells why %s writes nothing', async ([body, expected, message]) => {
    const dir = repositoryOf({ 'main.tf': 'resource "terraform_data" "a" {\n  input = 1\n}\n', 't.ts': object(body) });
    const before = treeOf(dir);
    const { status, stdout, stderr } = await tffix(dir, ['-t', 't.ts', '--write']);
    expect(stdout + stderr).toMatch(message);
    expect(status).toBe(expected);
    expect(treeOf(dir)).toEqual(before);
  });
});

test.for([
  [['-t', 'missing.ts'], /Cannot read missing.ts: it does not exist/],
  [['-t', 'syntax.ts'], /Cannot load syntax.ts.*syntax.ts:1/s],
  [['-t', 'empty.ts'], /empty.ts is not a transform/],
  [['-t', 'empty.ts', '--option', 'a'], /--option takes KEY=VALUE/],
  [['--option', 'a=1'], /--option needs --transform/],
  [['-t', 'empty.ts', '--only', 'pin-keys'], /cannot be used with/],
])('refuses %j', async ([argv, message]) => {
  const dir = repositoryOf({ 'main.tf': ONE, 'syntax.ts': 'export default (', 'empty.ts': 'export const a = 1;' });
  const { status, stderr } = await tffix(dir, argv);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});
