import { describe, expect, test } from 'vitest';
import { call, REKEYED } from '../cli/monorepo.ts';
import { link, sandbox } from '../config/sandbox.ts';
import { fix, fixIn } from '../support/engine.ts';
import { stateOf } from '../support/state.ts';

const deployedAs = (id) =>
  stateOf({ 'terraform_data.node["a"]': { id }, [`terraform_data.link["${id}"]`]: { id: 'l' } });
const EMPTY = stateOf({});
const LOCAL_BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const fixOf = (files, options) => fix({ 'main.tf': REKEYED, ...files }, options).found[0].fix;

describe('a state file under another name', () => {
  const FILES = { 'dev.tfstate': deployedAs('d'), 'prod.tfstate': deployedAs('p') };

  test.for([
    ['an empty terraform.tfstate', { 'terraform.tfstate': EMPTY }, [], 'dev.tfstate and prod.tfstate'],
    [
      'terraform.tfstate, from a folder below',
      { 'terraform.tfstate': deployedAs('d'), 'states/eu.tfstate': deployedAs('e') },
      ['prod.tfstate'],
      'states/eu.tfstate',
    ],
    ['one that is given', {}, ['dev.tfstate'], 'in prod.tfstate.'],
  ])('holds the fix beside %s', ([, files, states, named]) => {
    expect(fixOf({ ...FILES, ...files }, { states })).toMatchObject({
      status: 'needs-state',
      holds: [expect.stringContaining(named)],
    });
  });

  test('is asked for by name, since a pull would not see it', () => {
    expect(fixOf(FILES).holds[0]).toContain('--state .=FILE');
  });

  test.for([
    ['is given too', FILES, ['dev.tfstate', 'prod.tfstate']],
    ['is declared', { ...FILES, '.tffix.hcl': 'root "." { state = ["dev.tfstate", "prod.tfstate"] }\n' }, []],
    [
      'is empty, or a copy',
      { 'terraform.tfstate': deployedAs('d'), 'copy.tfstate': deployedAs('d'), 'old.tfstate': EMPTY },
      [],
    ],
    ['lies beside a remote state', { ...FILES, 'backend.tf': 'terraform {\n  backend "s3" {}\n}\n' }, ['dev.tfstate']],
  ])('holds nothing where it %s', ([, files, states]) => {
    expect(fixOf(files, { states }).status).toBe('safe');
  });

  test('is a sign of a deployment also in a folder below', () => {
    expect(fixOf({ 'states/prod.tfstate': deployedAs('p') }).holds[0]).toContain('state in states/prod.tfstate');
  });

  test('makes a root of a folder that another calls', () => {
    const { found } = fix({
      'app/main.tf': REKEYED,
      'app/prod.tfstate': deployedAs('p'),
      'dr/main.tf': call('../app'),
    });
    expect(found.map(({ fix: { status } }) => status)).toEqual(['needs-state', 'needs-state']);
  });
});

test('an empty state gets a warning, and the addresses that change', () => {
  expect(fixOf({ 'terraform.tfstate': EMPTY })).toMatchObject({
    status: 'safe',
    warnings: [expect.stringContaining('The state of this root is empty')],
    addressChanges: [{ to: 'terraform_data.link["a"]', covered: false }],
  });
});

test.for([
  ['in its folder', { 'app/dev.tfbackend': '', 'app/prod.tfbackend': '' }],
  [
    'in a linked folder',
    { 'shared/dev.tfbackend': '', 'shared/prod.tfbackend': '', 'app/backends': link('../shared') },
  ],
])('a local state does not speak for several backend files %s', ([, files]) => {
  const { dir } = sandbox({
    'app/main.tf': REKEYED + LOCAL_BACKEND,
    'app/terraform.tfstate': deployedAs('d'),
    ...files,
  });
  expect(fixIn(dir).found[0].fix.holds[0]).toContain('several backend configurations');
});

test('moved blocks in an ignored folder make a fix to committed code unsafe', () => {
  const state = deployedAs('d').replaceAll('"mode"', '"module":"module.group","mode"');
  const files = {
    '.git/HEAD': '',
    'modules/m/main.tf': REKEYED,
    'env/main.tf': call('../modules/m'),
    'env/terraform.tfstate': state,
  };
  const fixIgnoring = (rules) => fix({ ...files, '.gitignore': rules }, { paths: ['env'] }).found[0].fix;
  expect(fixIgnoring('env/\n').holds[0]).toContain('env/moved.tf, which git ignores');
  expect(fixIgnoring('env/\nmodules/\n').status).toBe('safe');
});

test.for([
  [{ TF_CLI_ARGS_plan: '-lock=false -var-file=prod.tfvars' }, 'unsafe'],
  [{ TF_CLI_ARGS: '"-state=../prod"' }, 'unsafe'],
  [{ TF_CLI_ARGS_plan: '-parallelism=4', TF_CLI_ARGS_import: '-var a=b' }, 'safe'],
])('with %o a fix that changes addresses is %s', ([env, status]) => {
  expect(fixOf({ 'terraform.tfstate': deployedAs('d') }, { open: { env } }).status).toBe(status);
});

describe('variables in TF_CLI_ARGS', () => {
  const env = { TF_CLI_ARGS_plan: '-var-file=prod.tfvars' };
  const FILES = { 'terraform.tfstate': deployedAs('d'), 'prod.tfvars': 'names = ["a"]\n' };

  test('hold nothing where tffix is given values too, or the root is said to be undeployed', () => {
    expect(fixOf(FILES, { open: { env, vars: [{ kind: 'file', path: 'prod.tfvars' }] } }).status).toBe('safe');
    expect(fixOf({ '.tffix.hcl': 'root "." { deployed = false }\n' }, { open: { env } }).status).toBe('safe');
  });

  test('count for a caller that --undeployed does not speak of', () => {
    const files = { '.git/HEAD': '', 'm/main.tf': REKEYED, 'dev/main.tf': call('../m'), 'prod/main.tf': call('../m') };
    expect(fix(files, { deployment: 'undeployed', open: { env, paths: ['dev'] } }).found[0].fix.status).toBe('unsafe');
  });
});

test('a backend file makes a root of a called folder only beside a backend block', () => {
  const files = {
    'm/main.tf': REKEYED,
    'm/example.tfbackend': '',
    'live/terragrunt.hcl': 'terraform { source = "../m" }\n',
  };
  expect(fix(files).found).toHaveLength(1);
  expect(fix({ ...files, 'm/backend.tf': LOCAL_BACKEND }).found).toHaveLength(2);
});
