import fs from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { JOURNAL_NAME } from '../../../src/codemod/write/journal-file.ts';
import { recover } from '../../../src/codemod/write/recovery.ts';
import { checkSyntax } from '../../../src/codemod/write/syntax-check.ts';
import { beginWrite } from '../../../src/codemod/write/transaction.ts';
import { ConfigError } from '../../../src/config/config-error.ts';
import { treeOf } from '../../cli/harness.ts';
import { repositoryOf } from '../../support/repository.ts';

function scene() {
  const dir = repositoryOf({ 'a/main.tf': '\uFEFFé = 1\r\n', 'b/main.tf': 'b = 1' });
  fs.chmodSync(join(dir, 'b/main.tf'), 0o750);
  const changes = [
    { path: join(dir, 'a/main.tf'), before: '\uFEFFé = 1\r\n', after: '\uFEFFé = 2\r\n' },
    { path: join(dir, 'a/moved.tf'), before: undefined, after: 'moved {}\n' },
    { path: join(dir, 'b/main.tf'), before: 'b = 1', after: 'b = 2' },
    { path: join(dir, 'vendor/m/main.tf'), before: undefined, after: '' },
  ];
  const context = (files = fs) => ({ files, label: (path) => relative(dir, path) });
  const begin = (files) => beginWrite(changes, dir, context(files));
  const journal = join(dir, JOURNAL_NAME);
  return { dir, journal, begin, before: treeOf(dir), recover: (files) => recover(journal, context(files)) };
}

function writtenTree() {
  const { dir, begin } = scene();
  begin().keep();
  return treeOf(dir);
}

/** File operations that fail when `fails` says so. A write that fails gets half way. */
function faulty(fails) {
  const steps = [];
  const operation =
    (name) =>
    (...args) => {
      if (!fails(steps.push(name) - 1, name)) return fs[name](...args);
      if (name === 'writeFileSync') fs.writeFileSync(args[0], args[1].slice(0, args[1].length / 2));
      if (name === 'closeSync') fs.closeSync(args[0]);
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    };
  return { steps, files: new Proxy({}, { get: (_, name) => operation(name) }) };
}

function failureOf(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    expect(error).toBeInstanceOf(ConfigError);
    return error;
  }
}

it('writes every file, keeps modes and leaves nothing else', () => {
  const tree = writtenTree();
  expect(Object.keys(tree)).toEqual([
    'a',
    'a/main.tf',
    'a/moved.tf',
    'b',
    'b/main.tf',
    'vendor',
    'vendor/m',
    'vendor/m/main.tf',
  ]);
  expect(tree['b/main.tf']).toBe('100750 b = 2');
});

it.runIf(process.getuid?.() === 0)('keeps the owner', () => {
  const { dir, begin } = scene();
  fs.chownSync(join(dir, 'b/main.tf'), 1234, 5678);
  begin().keep();
  expect(fs.statSync(join(dir, 'b/main.tf'))).toMatchObject({ uid: 1234, gid: 5678 });
});

describe.each([
  ['with hard links', () => false],
  ['without hard links', (name) => name === 'linkSync'],
])('on a file system %s', (_, isUnsupported) => {
  const stepsOf = (ending) => {
    const { steps, files } = faulty((_step, name) => isUnsupported(name));
    scene().begin(files)[ending]();
    return steps;
  };

  it('leaves the tree whole when any one step fails', () => {
    const written = writtenTree();
    const refusals = [...stepsOf('keep').entries()].filter(([failing, failingName]) => {
      const { dir, begin, before } = scene();
      const { files } = faulty((step, name) => step === failing || isUnsupported(name));
      const failure = failureOf(() => begin(files).keep());
      expect(treeOf(dir), `${failingName}, step ${failing}`).toEqual(failure ? before : written);
      if (failure) expect(failure.message).toMatch(/^Cannot write .*: the disk is full$/);
      return failure;
    });
    expect(refusals.filter(([, name]) => name === 'renameSync')).toHaveLength(4);
  });

  it.each(['keep', 'undo'])('recovers from a crash at any step up to the end of %s', (ending) => {
    const written = writtenTree();
    const outcomes = new Set();
    for (const last of stepsOf(ending).keys()) {
      const { dir, journal, begin, before, recover } = scene();
      failureOf(() => begin(faulty((step, name) => step >= last || isUnsupported(name)).files)[ending]());
      const outcome = fs.existsSync(journal) ? recover() : 'undone';
      outcomes.add(outcome);
      expect(treeOf(dir), `step ${last}`).toEqual(outcome === 'finished' ? written : before);
    }
    expect([...outcomes]).toEqual(ending === 'keep' ? ['undone', 'finished'] : ['undone']);
  });
});

it.each([
  ['a/main.tf', 'it has changed since it was read'],
  ['a/moved.tf', 'it was to be a new file, and it exists'],
])('refuses when %s was saved meanwhile, even during the staging', (name, reason) => {
  for (const isLate of [false, true]) {
    const { dir, begin, before } = scene();
    const save = () => fs.writeFileSync(join(dir, name), 'mine');
    if (!isLate) save();
    const { files } = faulty((_, operation) => operation === 'mkdirSync' && isLate && save());
    expect(() => begin(files)).toThrow(`Cannot write ${name}: ${reason}`);
    expect(treeOf(dir)).toEqual({ ...before, [name]: expect.stringContaining('mine') });
  }
});

it('never undoes over an edit, and can go on once the user has followed its advice', () => {
  const { dir, begin, before, recover } = scene();
  const transaction = begin();
  fs.writeFileSync(join(dir, 'b/main.tf'), 'mine');
  const edited = treeOf(dir);
  const [{ detail }] = failureOf(() => transaction.undo()).problems;
  expect(treeOf(dir)).toEqual(edited);
  fs.renameSync(join(dir, /move (\S+),/.exec(detail)[1]), join(dir, 'b/main.tf'));
  expect(recover()).toBe('undone');
  expect(treeOf(dir)).toEqual(before);
});

it('leaves alone a journal of another version, and files that have no backup beside them', () => {
  const { dir, journal, before, recover } = scene();
  fs.writeFileSync(journal, '{"version":2}');
  expect(() => recover()).toThrow('no journal of this version');
  const files = [{ path: 'b/main.tf', after: 'other' }];
  fs.writeFileSync(
    journal,
    JSON.stringify({ version: 1, id: '0'.repeat(12), pid: process.pid, files, folders: ['a'] }),
  );
  recover();
  expect(treeOf(dir)).toEqual(before);
});

it("asks HashiCorp's parser about each file whose original it accepts", async () => {
  const check = (path, before) => checkSyntax([{ path, before, after: 'a = = 1\n' }], String);
  await expect(check('main.tf', 'a = 1\n')).rejects.toThrow('rejects the rewritten main.tf');
  await expect(check('moved.tf', undefined)).rejects.toThrow('rejects the rewritten moved.tf');
  await expect(check('main.tf', 'a = = 2\n')).resolves.toBeUndefined();
  await expect(check('LICENSE', undefined)).resolves.toBeUndefined();
});
