import { join } from 'node:path';
import { createJiti } from 'jiti';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as library from '../../src/library/index.ts';
import * as testing from '../../src/library/testing.ts';
import { FIXABLE, tffix } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';
import { blocksOf, commandsIn, read, samplesIn, sectionOf, termsIn } from './pages.ts';

/** Runs a program in its own folder, as if the package and these modules were installed there. */
function runProgram(dir, name, modules = {}) {
  const start = process.cwd();
  onTestFinished(() => process.chdir(start));
  process.chdir(dir);
  const virtualModules = { tffix: library, 'tffix/testing': testing, ...modules };
  return createJiti(dir, { fsCache: false, virtualModules }).import(join(dir, name));
}

describe('the page on transforms of your own', () => {
  const PAGE = 'docs/custom-transforms.md';
  const walk = sectionOf(PAGE, 'From an empty file to a tested transform');
  const [transform, transformTest] = samplesIn(walk, 'ts');
  const [input, output] = samplesIn(walk, 'hcl');

  test('has a test that writes the output that is shown, and then passes', async () => {
    const dir = repositoryOf({
      'rename-tag.ts': transform,
      'rename-tag.test.ts': transformTest,
      'fixtures/merged-tags/input/main.tf': input,
    });
    const declared = new Map();
    await runProgram(dir, 'rename-tag.test.ts', { vitest: { test: (name, body) => declared.set(name, body) } });
    const fixtureTest = declared.get('merged-tags');

    onTestFinished(() => vi.unstubAllEnvs());
    vi.stubEnv('UPDATE_FIXTURES', '1');
    await fixtureTest();
    expect(blocksOf(read(join(dir, 'fixtures/merged-tags/output/main.tf')))).toContain(output.trim());
    vi.stubEnv('UPDATE_FIXTURES', undefined);
    await expect(fixtureTest()).resolves.toBeUndefined();
  });

  test('has commands that print a patch, and that write with options', async () => {
    const owned = input.replace('Env  =', 'Env   =').replace('Team =', 'Owner =');
    const dir = repositoryOf({ 'mine/rename-tag.ts': transform, 'infra/main.tf': owned });
    const [diff, write] = samplesIn(walk, 'sh').flatMap(commandsIn);
    expect((await tffix(join(dir, 'mine'), diff)).stdout).toContain('+    Environment = "prod" # for billing');
    expect((await tffix(join(dir, 'mine'), write)).status).toBe(0);
    expect(read(join(dir, 'infra/main.tf'))).toBe(input);
  });

  test('has edits that carry the edits inside them, and their comments', async () => {
    const [edits] = samplesIn(sectionOf(PAGE, 'Editing'), 'ts');
    const dir = repositoryOf({
      'main.tf': 'module "a" {\n  size = 3 # at least\n  settings = {\n    zones = list(1, list(2))\n  }\n}\n',
      'edit.ts': `export default ({ source }, { hcl }) => {
        const root = hcl(source);
        const block = root.blocks('module');
        ${edits}
        return root.toSource();
      };`,
    });
    await tffix(dir, ['-t', 'edit.ts', '--write']);
    expect(read(join(dir, 'main.tf'))).toBe(
      'module "a" {\n  settings = {\n    zones     = tolist([1, tolist([2])])\n    node_size = 3 # at least\n  }\n}\n',
    );
  });

  test('has a transform that passes the proof', async () => {
    const [proved] = samplesIn(sectionOf(PAGE, 'Under the proof'), 'ts');
    const outputOf = (value) => `variable "a" {}\n\noutput "a" {\n  value = ${value}\n}\n`;
    const dir = repositoryOf({ 'unwrap.ts': proved, 'main.tf': outputOf(`"\${var.a}"`) });
    const { stdout } = await tffix(dir, ['-t', 'unwrap.ts', '--write', '--format', 'json']);
    expect(JSON.parse(stdout).fixes).toMatchObject([{ status: 'safe' }]);
    expect(read(join(dir, 'main.tf'))).toBe(outputOf('var.a'));
  });

  test('names only methods that a collection has', () => {
    const terms = ['Finding', 'Editing'].flatMap((heading) => termsIn(sectionOf(PAGE, heading)));
    const methods = terms.flatMap((term) => /^\w+(?=\()/.exec(term) ?? []);
    const collection = library.hcl('');
    expect(methods).toContain('blocks');
    expect(methods.filter((name) => typeof collection[name] !== 'function')).toEqual([]);
  });
});

test('the program on the page of the library prints the findings and writes the fix', async () => {
  const [program] = samplesIn(sectionOf('docs/library.md', 'check and fix'), 'ts');
  const dir = repositoryOf({ 'program.ts': program, 'envs/prod/main.tf': FIXABLE });
  const log = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  await runProgram(dir, 'program.ts');
  expect(log.mock.calls).toEqual([['error', 'envs/prod/main.tf', 9]]);
  expect((await tffix(dir)).status).toBe(0);
});
