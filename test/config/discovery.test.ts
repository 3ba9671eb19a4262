import { describe, expect, it } from 'vitest';
import { BACKEND, call, GIT, link, problemsOf, sandbox, THING } from './sandbox.ts';

function selected(files, options) {
  const box = sandbox(files);
  return box.names(box.open(options).selected);
}

function kinds(files) {
  const box = sandbox({ ...GIT, ...files });
  const workspace = box.open();
  return Object.fromEntries(workspace.selected.map((dir) => [box.names([dir])[0], workspace.root(dir).kind]));
}

const MONOREPO = {
  ...GIT,
  'envs/dev/main.tf': call('../../modules/app'),
  'envs/prod/main.tf': BACKEND + call('../../modules/app'),
  'modules/app/main.tf': call('../net'),
  'modules/net/main.tf': THING,
  'other/main.tf': THING,
};

describe('selection', () => {
  it.each([
    [['.'], ['envs/dev', 'envs/prod', 'other']],
    [['envs/dev'], ['envs/dev']],
    [
      ['envs/prod/main.tf', 'other'],
      ['envs/prod', 'other'],
    ],
    [['modules/net'], ['envs/dev', 'envs/prod']],
    [['modules/net/main.tf'], ['envs/dev', 'envs/prod']],
    [['modules'], ['envs/dev', 'envs/prod']],
  ])('%j selects %j', (paths, expected) => {
    expect(selected(MONOREPO, { paths })).toEqual(expected);
  });

  it('does not bring in other users of the modules that a named root keeps', () => {
    const files = { 'a/main.tf': call('./m'), 'a/m/main.tf': THING, 'b/main.tf': call('../a/m') };
    expect(selected(files, { paths: ['a'] })).toEqual(['a']);
  });

  it.each([['envs/dev'], ['./envs/dev/'], ['dev'], ['**/dev/**'], ['envs/d*'], ['envs/dev/*.tf']])(
    'excludes %s',
    (glob) => {
      expect(selected(MONOREPO, { exclude: [glob] })).toEqual(['envs/prod', 'other']);
    },
  );

  it.each([
    ['envs/prod', '../dev'],
    ['envs/prod', '../../envs/d*'],
    ['envs/dev', '../dev'],
    ['envs/dev', '.'],
    ['envs/dev', './'],
    ['.', 'envs//dev'],
    ['.', 'envs/./dev'],
    ['.', 'other/../envs/dev'],
  ])('in %s, excludes %s', (cwd, glob) => {
    const box = sandbox(MONOREPO);
    const { selected: dirs } = box.open({ cwd: box.at(cwd), paths: [box.dir], exclude: [glob] });
    expect(box.names(dirs)).toEqual(['envs/prod', 'other']);
  });

  it('excludes a path through a link to the checkout', () => {
    const box = sandbox({ ...MONOREPO, '../alias': link('repo') });
    expect(box.names(box.open({ exclude: [box.at('../alias/envs/d*')] }).selected)).toEqual(['envs/prod', 'other']);
  });

  it('takes it for no fault that an excluded folder holds no Terraform', () => {
    expect(selected({ ...MONOREPO, 'docs/README.md': '' }, { paths: ['docs'], exclude: ['docs'] })).toEqual([]);
  });

  it('respects nested .gitignore files, except for a folder that is named', () => {
    const files = {
      '.gitignore': 'build/\n*.tfvars\ngenerated/*\n',
      'a/.gitignore': '!build/\n/scratch\n',
      'a/build/main.tf': THING,
      'a/scratch/main.tf': THING,
      'build/x/main.tf': THING,
      'generated/main.tf': THING,
      'scratch/main.tf': THING,
    };
    expect(selected(files)).toEqual(['a/build', 'scratch']);
    expect(selected(files, { paths: ['build'] })).toEqual(['build/x']);
  });

  it('passes over downloads, backups and loops of links', () => {
    const files = {
      'main.tf': THING,
      '.terraform/modules/m/main.tf': THING,
      '.terragrunt-cache/x/main.tf': THING,
      'data/modules/modules.json': '{"Modules":[]}',
      'data/modules/m/main.tf': THING,
      'old/main.tf~': THING,
      'old/#main.tf#': THING,
      'old/.hidden.tf': THING,
      'old/up': link('..'),
      'old/self': link('self'),
      'old/gone': link('nowhere'),
      'my é folder/main.tf': THING,
    };
    expect(selected(files)).toEqual(['.', 'my é folder']);
  });

  it.each([
    ['missing', 'Cannot read missing: it does not exist'],
    ['docs', 'There is no Terraform configuration in docs'],
    ['docs/a.md', 'docs/a.md is not a Terraform file'],
  ])('refuses %s', (path, message) => {
    const box = sandbox({ 'main.tf': THING, 'docs/a.md': '' });
    expect(problemsOf(() => box.open({ paths: [path] }))).toMatchObject([{ message }]);
  });

  it('selects the members of a cycle that nothing else calls, so that it is reported', () => {
    expect(selected({ 'a/main.tf': call('../b'), 'b/main.tf': call('../a') })).toEqual(['a', 'b']);
  });

  it('takes a folder of files that others link to as a part of those others', () => {
    const files = { 'shared/x.tf': THING, 'a/x.tf': link('../shared/x.tf'), 'b/x.tf': link('../shared/x.tf') };
    expect(selected(files)).toEqual(['a', 'b']);
    expect(selected(files, { paths: ['shared/x.tf'] })).toEqual(['a', 'b']);
  });
});

describe('roots and libraries', () => {
  const REQUIRED = 'variable "v" {}\n';

  it.each([
    ['nothing special', { 'main.tf': THING }, 'root'],
    ['a required variable', { 'main.tf': REQUIRED }, 'library'],
    ['an optional variable', { 'main.tf': 'variable "v" { default = null }' }, 'root'],
    ['a required variable and a backend', { 'main.tf': REQUIRED + BACKEND }, 'root'],
    ['a required variable and a provider', { 'main.tf': `${REQUIRED}provider "aws" {}` }, 'root'],
    ['a required variable and tfvars', { 'main.tf': REQUIRED, 'prod.tfvars': '' }, 'root'],
    ['a required variable and a folder of tfvars', { 'main.tf': REQUIRED, 'env/prod.tfvars': '' }, 'root'],
  ])('classifies an uncalled folder with %s', (_, files, kind) => {
    expect(kinds(files)).toEqual({ '.': kind });
  });

  it('takes an uncalled folder under modules/ as a library', () => {
    expect(kinds({ 'modules/x/main.tf': THING })).toEqual({ 'modules/x': 'library' });
  });

  it('takes what only examples and tests call as a library, and them as roots', () => {
    const files = {
      'modules/x/main.tf': THING,
      'modules/x/examples/basic/main.tf': REQUIRED + call('../..'),
      'tests/one/main.tf': call('../../modules/x'),
    };
    expect(kinds(files)).toEqual({ 'modules/x': 'library', 'modules/x/examples/basic': 'root', 'tests/one': 'root' });
  });

  it.each([
    ['nothing of its own', '', { '.': 'library', wrappers: 'root' }],
    ['a provider', 'provider "aws" {}\n', { wrappers: 'root' }],
    ['a backend', BACKEND, { wrappers: 'root' }],
  ])('classifies a module whose wrappers/ has %s', (_, own, expected) => {
    expect(kinds({ 'main.tf': THING, 'wrappers/main.tf': call('../') + own })).toEqual(expected);
  });

  it('keeps a folder with state a root when only wrappers/ calls it', () => {
    const files = { 'main.tf': THING, 'terraform.tfstate': '', 'wrappers/main.tf': call('../') };
    expect(kinds(files)).toEqual({ '.': 'root', wrappers: 'root' });
  });

  it("does not take an example's own module as a library", () => {
    const files = { 'examples/a/main.tf': call('./modules/x'), 'examples/a/modules/x/main.tf': THING };
    expect(kinds(files)).toEqual({ 'examples/a': 'root' });
  });

  it('keeps a deployed folder a root when another root calls it', () => {
    const files = { 'main.tf': call('./a'), 'a/main.tf': 'terraform {\n  backend "s3" {}\n}\n' };
    expect(kinds(files)).toEqual({ '.': 'root', a: 'root' });
  });

  it('is not misled by a call in a comment, or one that an override redirects', () => {
    const files = {
      'a/main.tf': `/* ${call('../b', 'old')} */\n${call('../c')}`,
      'a/override.tf': call('example/c/aws'),
      'b/main.tf': THING,
      'c/main.tf': THING,
    };
    expect(kinds(files)).toEqual({ a: 'root', b: 'root', c: 'root' });
  });
});

describe('callersOf', () => {
  it('looks past the paths, the exclusions and .gitignore', () => {
    const box = sandbox({ ...MONOREPO, '.gitignore': 'prod\n' });
    const workspace = box.open({ paths: ['other'], exclude: ['dev'] });
    for (const path of ['modules/net', 'modules/net/main.tf', 'modules/net/new.tf']) {
      expect(box.names(workspace.callersOf(box.at(path)))).toEqual(['envs/dev', 'envs/prod']);
    }
    expect(box.names(workspace.callersOf(box.at('other/main.tf')))).toEqual(['other']);
  });

  it('includes callers in JSON, through links, and broken ones', () => {
    const box = sandbox({
      'm/main.tf': THING,
      'json/main.tf.json': '{"module":{"m":{"source":"../m"}}}',
      'linked/main.tf': link('../m/main.tf'),
      'aliased/main.tf': call('./alias'),
      'aliased/alias': link('../m'),
      'syntax/main.tf': `${call('../m')}{{{`,
      'utf16/main.tf': Buffer.from(`\uFEFF${call('../m')}`, 'utf16le'),
      'unrelated/main.tf': '{{{',
    });
    expect(box.names(box.open().callersOf(box.at('m/main.tf')))).toEqual([
      'aliased',
      'json',
      'linked',
      'syntax',
      'utf16',
    ]);
  });
});

describe('a Terragrunt file that is named', () => {
  const unit = (...paths) =>
    `terraform {\n  source = "../../modules/m"\n}\n${paths.map((path, i) => `include "i${i}" {\n  path = ${path}\n}\n`).join('')}`;
  const files = {
    ...GIT,
    'modules/m/main.tf': THING,
    'root.hcl': '',
    'common/db.hcl': '',
    'common/root.hcl': '',
    'common/image.pkr.hcl': '',
    'live/terragrunt.hcl': 'inputs = {}\n',
    'live/app/terragrunt.hcl': unit('find_in_parent_folders()'),
    'live/db/terragrunt.hcl': unit('find_in_parent_folders("root.hcl")', '"../../common/db.hcl"'),
    'live/web/terragrunt.hcl': unit('find_in_parent_folders("root.hcl")'),
  };

  it.each([
    ['live/web/terragrunt.hcl', ['live/web']],
    ['live/terragrunt.hcl', ['live/app']],
    ['root.hcl', ['live/db', 'live/web']],
    ['common/db.hcl', ['live/db']],
    ['common/root.hcl', []],
  ])('selects the units that read it: %s', (path, units) => {
    expect(selected(files, { paths: [path] })).toEqual(units);
  });

  it('selects the units that it breaks', () => {
    expect(selected({ ...files, 'root.hcl': 'a {' }, { paths: ['root.hcl'] })).toEqual(['live/db', 'live/web']);
  });

  it('is refused if it is of another kind', () => {
    expect(() => selected(files, { paths: ['common/image.pkr.hcl'] })).toThrow('is not a Terraform file');
    expect(() => selected(files, { paths: ['live/web', 'common/image.pkr.hcl'] })).toThrow('is not a Terraform file');
  });
});
