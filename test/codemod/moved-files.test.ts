import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fix, fixIn } from '../support/engine.ts';
import { repositoryOf } from '../support/repository.ts';
import { stateOf } from '../support/state.ts';

const MAIN = `resource "random_id" "a" { byte_length = 4 }

resource "terraform_data" "x" {
  for_each = toset([random_id.a.hex])
  input    = each.value
}
`;
const HISTORY = 'moved {\n  from = terraform_data.old\n  to   = terraform_data.x\n}\n';
const CALL = 'module "base" {\n  source = "../base"\n}\n';
const UNIT = 'terraform {\n  source = "../../stack"\n}\n';

const deployed = (hex, prefix = '') =>
  stateOf({ [`${prefix}random_id.a`]: { hex }, [`${prefix}terraform_data.x["${hex}"]`]: { id: `id-${hex}` } });

const oldKeysByFile = (changed) =>
  Object.fromEntries(
    Object.entries(changed)
      .map(([path, text]) => [path, [...text.matchAll(/from = .*\["(.*)"\]/g)].map(([, key]) => key)])
      .filter(([, keys]) => keys.length > 0),
  );

test('moved blocks stay out of a file that another root links', () => {
  const dir = repositoryOf({
    'x/main.tf': MAIN + HISTORY,
    'x/terraform.tfstate': deployed('11'),
    'y/terraform.tfstate': deployed('22'),
  });
  symlinkSync('../x/main.tf', join(dir, 'y/main.tf'));
  expect(oldKeysByFile(fixIn(dir).changed)).toEqual({ 'x/moved.tf': ['11'], 'y/moved.tf': ['22'] });
});

test('moved blocks stay out of a file that git ignores', () => {
  const files = { 'main.tf': MAIN, 'generated.tf': HISTORY, '.gitignore': 'generated.tf\n' };
  expect(oldKeysByFile(fix({ ...files, 'terraform.tfstate': deployed('11') }).changed)).toEqual({ 'moved.tf': ['11'] });
});

test('a fix is held where git ignores moved.tf', () => {
  const { found, changed } = fix({ 'main.tf': MAIN, '.gitignore': 'moved.tf\n', 'terraform.tfstate': deployed('11') });
  expect(changed).toEqual({});
  expect(found[0].fix.holds).toEqual([expect.stringContaining('is ignored by git')]);
});

describe('a folder whose files another root links', () => {
  const withStates = (files, options) => {
    const dir = repositoryOf({ 'x/main.tf': MAIN, 'x/x.json': deployed('11'), 'y/y.json': deployed('22'), ...files });
    symlinkSync('../x/main.tf', join(dir, 'y/main.tf'));
    return oldKeysByFile(fixIn(dir, options).changed);
  };
  const BOTH = { 'x/moved.tf': ['11'], 'y/moved.tf': ['22'] };

  test('gets its blocks where --state names it', () => {
    expect(withStates({}, { states: ['x=x/x.json', 'y=y/y.json'] })).toEqual(BOTH);
  });

  test.for(['x', '[x]'])('gets its blocks where the root "%s" is declared with a state', (label) => {
    const settings = `root "${label}" { state = "x.json" }\nroot "y" { state = "y.json" }\n`;
    expect(withStates({ '.tffix.hcl': settings })).toEqual(BOTH);
  });
});

describe('a root that another one calls', () => {
  const BASE = { 'base/main.tf': MAIN, 'base/terraform.tfstate': deployed('11'), 'top/main.tf': CALL };

  test('gets no moved blocks where the caller is deployed', () => {
    const { found, changed } = fix({ ...BASE, 'top/terraform.tfstate': deployed('22', 'module.base.') });
    expect(changed).toEqual({});
    expect(found[0].fix.status).toBe('needs-state');
    expect(found[0].fix.holds).toEqual([expect.stringContaining('base/moved.tf, where they would also apply to top.')]);
  });

  test('gets them where the caller is not', () => {
    expect(oldKeysByFile(fix(BASE).changed)).toEqual({ 'base/moved.tf': ['11'] });
  });
});

describe('Terragrunt units that deploy one module', () => {
  const UNITS = {
    'stack/main.tf': MAIN,
    'live/a/terragrunt.hcl': UNIT,
    'live/b/terragrunt.hcl': UNIT,
    'a.json': deployed('11'),
    'b.json': deployed('22'),
  };
  const states = ['live/a=a.json', 'live/b=b.json'];

  test('get their blocks in the module, although one has blocks of its own', () => {
    const { changed } = fix({ ...UNITS, 'live/a/history.tf': HISTORY }, { states });
    expect(oldKeysByFile(changed)).toEqual({ 'stack/moved.tf': ['11', '22'] });
  });

  test('share the blocks with a deployment of the module itself', () => {
    const { changed } = fix({ ...UNITS, 'stack/terraform.tfstate': deployed('33') }, { states });
    expect(oldKeysByFile(changed)).toEqual({ 'stack/moved.tf': ['11', '22', '33'] });
  });

  test("are held where a unit's moved.tf would take the place of the module's", () => {
    const { found, changed } = fix({ ...UNITS, 'live/b/moved.tf': HISTORY }, { states });
    expect(changed).toEqual({});
    expect(found[0].fix.holds).toEqual([
      expect.stringContaining('live/b may read live/b/moved.tf in its place. Rename'),
    ]);
  });

  test("get them in the unit's own file where there is only one", () => {
    const files = { 'stack/main.tf': MAIN, 'live/a/terragrunt.hcl': UNIT, 'live/a/moved.tf': HISTORY };
    const { changed } = fix({ ...files, 'a.json': deployed('11') }, { states: ['live/a=a.json'] });
    expect(oldKeysByFile(changed)).toEqual({ 'live/a/moved.tf': ['11'] });
  });
});

test('a fix is held where OpenTofu would read moved.tofu in place of the blocks', () => {
  const { found, changed } = fix({ 'main.tf': MAIN, 'moved.tofu': '', 'terraform.tfstate': deployed('11') });
  expect(changed).toEqual({});
  expect(found[0].fix.holds).toEqual([expect.stringContaining('this root may read moved.tofu in its place')]);
});
