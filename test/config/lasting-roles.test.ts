import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Roles } from '../../src/config/roles.ts';
import { BACKEND, call, GIT, link, sandbox, THING } from './sandbox.ts';

const FOLDERS = ['a', 'b', 'c', 'examples/d', 'wrappers/e', 'modules/f'];
const PROVIDER = 'provider "aws" {}\n';
const REQUIRED = 'variable "name" {}\n';
const EMPTY_BACKEND = 'terraform {\n  backend "s3" {}\n}\n';
const UNIT = 'terraform {\n  source = "../c"\n}\n';
const BROKEN = 'resource {\n';

const upFrom = (folder) => '../'.repeat(folder.split('/').length);
const callersIn = (box, workspace) => FOLDERS.map((folder) => box.names(workspace.callersOf(box.at(folder))));
const edited = (box, workspace, texts) =>
  workspace.withTexts(new Map(Object.entries(texts).map(([path, text]) => [box.at(path), text])));

describe('the callers of a module', () => {
  const FILES = { ...GIT, 'a/main.tf': call('../c'), 'b/main.tf': call('../c'), 'c/main.tf': THING };

  it('are not sought again after an edit that changes no call', () => {
    const box = sandbox(FILES);
    const before = box.open();
    const after = edited(box, before, { 'a/main.tf': call('../c') + THING, 'b/moved.tf': '# new\n' });
    before.callersOf(box.at('c'));
    const isEntry = vi.spyOn(Roles.prototype, 'isEntry');
    onTestFinished(() => isEntry.mockRestore());
    expect(box.names(after.callersOf(box.at('c')))).toEqual(['a', 'b']);
    expect(isEntry).not.toHaveBeenCalled();
  });

  it.each([
    ['drops a call', { 'b/main.tf': THING }, ['a']],
    ['gives the module a backend', { 'c/main.tf': BACKEND }, ['a', 'b', 'c']],
    ['makes a caller a part of another', { 'a/more.tf': call('../b', 'other') }, ['a']],
    ['adds a folder that calls it', { 'a/more.tf': call('./new', 'new'), 'a/new/main.tf': call('../../b') }, ['a']],
  ])('change with an edit that %s, and only in its view', (_, texts, callers) => {
    const box = sandbox(FILES);
    const before = box.open();
    expect(box.names(edited(box, before, texts).callersOf(box.at('c')))).toEqual(callers);
    expect(box.names(edited(box, before, { 'c/more.tf': '' }).callersOf(box.at('c')))).toEqual(['a', 'b']);
  });

  it('change with an edit to a file that the caller has through a link', () => {
    const box = sandbox({ ...FILES, 'x/calls.tf': THING, 'd/calls.tf': link('../x/calls.tf') });
    const after = edited(box, box.open(), { 'x/calls.tf': call('../c') });
    expect(box.names(after.callersOf(box.at('c')))).toEqual(['a', 'b', 'd']);
  });

  it.each([
    [
      "fills in the backend of a unit's module",
      { 'c/main.tf': EMPTY_BACKEND, 'unit/terragrunt.hcl': UNIT },
      { 'c/main.tf': BACKEND },
      ['c', 'unit'],
    ],
    [
      'gives a store of linked files one of its own',
      { 'c/main.tf': THING, 'a/main.tf': link('../c/main.tf') },
      { 'c/own.tf': '' },
      ['a', 'c'],
    ],
    [
      'makes a root a library, which a locked folder may call',
      { 'c/main.tf': THING, 'locked/main.tf': '\0GITCRYPT\0' },
      { 'c/main.tf': REQUIRED },
      ['c', 'locked'],
    ],
  ])('gain one with an edit that %s', (_, files, texts, callers) => {
    const box = sandbox({ ...GIT, ...files });
    const before = box.open();
    expect(before.callersOf(box.at('c'))).toHaveLength(1);
    expect(box.names(edited(box, before, texts).callersOf(box.at('c')))).toEqual(callers);
  });

  it('are those of the same files on disk, whichever views were asked before', () => {
    const file = fc
      .record({
        folder: fc.constantFrom(...FOLDERS),
        callees: fc.subarray(FOLDERS, { maxLength: 2 }),
        more: fc.constantFrom('', THING, PROVIDER, REQUIRED, BACKEND, EMPTY_BACKEND, BROKEN),
      })
      .map(({ folder, callees, more }) => {
        const calls = callees.map((callee, nth) => call(upFrom(folder) + callee, `m${nth}`));
        return { path: `${folder}/main.tf`, calls: calls.join(''), more };
      });
    const edit = fc.record({ file, keepsCalls: fc.boolean(), from: fc.nat() });
    const textsOf = (files) => Object.fromEntries([...files].map(([path, { calls, more }]) => [path, calls + more]));
    const check = (stored, edits, hasUnit) => {
      const blank = FOLDERS.map((folder) => ({ path: `${folder}/main.tf`, calls: '', more: THING }));
      const files = new Map([...blank, ...stored].map((each) => [each.path, each]));
      const others = hasUnit ? { ...GIT, 'unit/terragrunt.hcl': UNIT } : GIT;
      const box = sandbox({ ...others, ...textsOf(files) });
      const versions = [{ files, workspace: box.open() }];
      for (const { file: given, keepsCalls, from } of edits) {
        const earlier = versions[from % versions.length];
        const calls = keepsCalls ? earlier.files.get(given.path).calls : given.calls;
        const now = new Map(earlier.files).set(given.path, { ...given, calls });
        const workspace = edited(box, earlier.workspace, textsOf(now));
        const copy = sandbox({ ...others, ...textsOf(now) });
        expect(callersIn(box, workspace)).toEqual(callersIn(copy, copy.open()));
        versions.push({ files: now, workspace });
      }
    };
    const cases = fc.property(fc.array(file, { minLength: 4, maxLength: 8 }), fc.array(edit), fc.boolean(), check);
    fc.assert(cases, { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
  });
});
