import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { link, sandbox } from '../config/sandbox.ts';
import { fix, fixIn } from '../support/engine.ts';
import { repositoryOf } from '../support/repository.ts';
import { callersOfOneModule } from '../support/shared-module.ts';
import { stateOf } from '../support/state.ts';

const call = (source) => ({
  'other/main.tf': `locals {\n  base = "../modules"\n}\n\nmodule "m" {\n  source = ${source}\n}\n`,
});
const unit = (source) => ({ 'other/terragrunt.hcl': `terraform {\n  source = ${source}\n}\n` });
const including = (path, rest = '') => ({
  'other/terragrunt.hcl': `include "base" {\n  path = ${path}\n}\n${rest}`,
});
const REMOTE_SOURCE = 'terraform {\n  source = "git::https://example.com/x?ref=${local.version}"\n}\n';
const fixWith = (files) => fix({ ...callersOfOneModule(1), ...files }).found[0].fix;

describe('a fix that changes addresses in a shared module', () => {
  test.for([
    ['a template', call('"${local.base}/group"')],
    ['a local', call('local.base')],
    ['a computed name', call('"../modules/${local.base}"')],
    ['an absolute path', call('"/srv/infra/modules/group/"')],
    ['JSON', { 'other/main.tf.json': '{"module":{"m":{"source":"${path.root}/group"}}}' }],
    ['a unit', unit('"${include.root.locals.base}//group"')],
    ['a clone under another name', unit('"${include.root.locals.base}/infra//modules/group"')],
    ['a choice of two folders', unit('get_env("X") == "" ? "../modules/group" : "../modules/network"')],
    ['a path with a ref', unit('"../modules/${get_env("X")}?ref=v1"')],
    [
      'a choice by a unit with code of its own',
      { ...unit('get_env("X") == "" ? "../modules/group" : "git::https://example.com/x"'), 'other/extra.tf': '' },
    ],
    ['a unit above another', { ...unit('include.root.locals.source'), 'other/app/terragrunt.hcl': '' }],
    ['an include that is computed', including('get_env("BASE")')],
    ['an include that is missing', including('"../base.hcl"')],
    ['a unit that names the root', unit('"${include.root.locals.base}//r01"')],
    ['a way back out of a folder', { ...call('"./kinds/${local.base}/../../group"'), 'other/kinds/a/main.tf': '' }],
  ])('is held for a source that may lead there: %s', ([, files]) => {
    expect(fixWith(files)).toMatchObject({
      status: 'needs-state',
      holds: [expect.stringContaining('other may use the same code through a source that tffix cannot follow')],
    });
  });

  test.for([
    ['another folder', call('"${local.base}/network"')],
    ['a folder of the same name elsewhere', unit('"${include.root.locals.base}//stacks/group"')],
    ['a repository', call('"git::https://example.com/${local.base}/group"')],
    [
      'a choice of two repositories',
      unit('get_env("X") == "" ? "tfr:///a/b/c" : "git::https://example.com/${get_env("X")}"'),
    ],
    ['a remote source that outranks an unseen include', including('get_env("BASE")', REMOTE_SOURCE)],
    ['an unseen include that is not merged', including('get_env("BASE")\n  merge_strategy = "no_merge"')],
    ['a broken unit with a remote source', { 'other/terragrunt.hcl': `${REMOTE_SOURCE}inputs = {` }],
    ['a broken file without a call', { 'other/main.tf': 'resource "a_b" "c" {\n  source = "${path.module}/x"\n' }],
    ['a broken file with plain sources', call('"../modules/network" oops')],
    ['a ref', unit('"${include.root.locals.base}//group?ref=v1"')],
    ['a name in another folder', { ...call('"./kinds/${local.base}"'), 'other/kinds/a/main.tf': '' }],
    [
      'the file that units include',
      {
        ...unit('"${get_repo_root()}/stacks/${path_relative_to_include()}"'),
        'other/app/terragrunt.hcl': 'include {\n  path = find_in_parent_folders()\n}\n',
        'stacks/app/main.tf': '',
      },
    ],
  ])('is safe beside a source that leads elsewhere: %s', ([, files]) => {
    expect(fixWith(files).status).toBe('safe');
  });

  test.for([
    ['single quotes', call("'../modules/group'")],
    ['curly quotes', call('“../modules/group”')],
    ['no quotes', call('../modules/group')],
    ['a computed source', call('"${local.base}/group" oops')],
    ['a unit', unit('"${get_repo_root()}/modules/group" oops')],
    ['an included file', { ...including('"../base.hcl"'), 'base.hcl': 'terraform {' }],
  ])('is held for a broken caller whose text shows no path: %s', ([, files]) => {
    expect(fixWith(files)).toMatchObject({
      status: 'needs-state',
      obstacles: ['broken-caller'],
      holds: [expect.stringContaining('other may use the same code and cannot be read')],
    });
  });

  test.for(['local.base', 'local.base oops'])('is not held for the source %s where nothing is deployed', (source) => {
    const files = { ...callersOfOneModule(1), ...call(source) };
    expect(fix(files, { deployment: 'undeployed' }).found[0].fix.status).toBe('safe');
  });

  test('is unsafe where, without git, its other callers cannot be sought', () => {
    const fixFromRoot = (files, options) =>
      fixIn(join(repositoryOf({ ...callersOfOneModule(2), ...files }), 'roots/r01'), options).found[0].fix;
    expect(fixFromRoot({}).holds[0]).toContain('no other root uses ../../modules/group');
    expect(fixFromRoot({}).status).toBe('unsafe');
    expect(fixFromRoot({}, { deployment: 'undeployed' }).status).toBe('safe');
    expect(fixFromRoot({ '.git/HEAD': '' }).status).toBe('safe');
  });
});

test('a fix to a file with a .tofu twin is unsafe', () => {
  const { status, holds } = fixWith({ 'modules/group/main.tofu': '' });
  expect(status).toBe('unsafe');
  expect(holds[0]).toContain('it reads main.tofu in place of modules/group/main.tf');
});

describe('old keys that other values pair with other new keys', () => {
  const ROOT = {
    'main.tf': `variable "slots" {
  default = { live = "blue", standby = "green" }
}

resource "terraform_data" "node" {
  for_each = toset(["blue", "green"])
}

resource "terraform_data" "slot" {
  for_each = { for slot, colour in var.slots : terraform_data.node[colour].id => slot }
  input    = [each.key, each.value]
}
`,
    'terraform.tfstate.d/prod/terraform.tfstate': stateOf({
      'terraform_data.node["blue"]': { id: 'b' },
      'terraform_data.node["green"]': { id: 'g' },
      'terraform_data.slot["b"]': { id: '1' },
      'terraform_data.slot["g"]': { id: '2' },
    }),
  };
  const [SAME, SWAPPED] = ['', 'slots = { live = "green", standby = "blue" }\n'];
  const UNSWAPPED = 'slots = { live = "blue", standby = "green" }\n';

  test.for([
    ['no state is named after', { 'production.tfvars': SWAPPED }, 'production.tfvars'],
    ['lies beside a backend', { 'envs/p/backend.tf': '', 'envs/p/values.tfvars': SWAPPED }, 'envs/p/values.tfvars'],
    ['has the name of another', { 'a/prod.tfvars': SAME, 'b/prod.tfvars': SWAPPED }, 'b/prod.tfvars'],
  ])('hold the fix for a var file that %s', ([, files, rival]) => {
    const { found, changed } = fix({ ...ROOT, ...files });
    expect(changed).toEqual({});
    expect(found[0].fix.holds[0]).toContain(`other new ones with the values in ${rival}`);
  });

  test.for([
    ['beside a link to a folder', { 'app/production.tfvars': SWAPPED, 'app/scripts': link('../shared') }],
    ['beside a link that leaves', { 'app/production.tfvars': SWAPPED, 'app/.terraform/providers': link('/') }],
    ['in a linked folder', { 'shared/production.tfvars': SWAPPED, 'app/vars': link('../shared') }],
  ])('hold the fix for a var file %s', ([, files]) => {
    const root = Object.fromEntries(Object.entries(ROOT).map(([path, text]) => [`app/${path}`, text]));
    const { dir } = sandbox({ ...root, 'shared/readme.md': '', ...files });
    expect(fixIn(dir).found[0].fix.holds[0]).toContain('production.tfvars');
  });

  test.for([
    ['that a later one outranks', { 'terraform.tfvars': SWAPPED, 'z.auto.tfvars': UNSWAPPED }, []],
    ['of another root', { 'sandbox/main.tf': 'variable "slots" {}\n', 'sandbox/terraform.tfvars': SWAPPED }, []],
    ['that a given one outranks', { 'a.tfvars': UNSWAPPED, 'b.tfvars': SWAPPED }, [{ kind: 'file', path: 'a.tfvars' }]],
  ])('pass over a var file %s', ([, files, vars]) => {
    expect(fix({ ...ROOT, ...files }, { open: { vars } }).changed['moved.tf']).toMatch(/slot\["b"\]\n.*slot\["live"\]/);
  });

  test('are not paired by terraform.tfvars for a state that is given under its usual name', () => {
    const { 'terraform.tfstate.d/prod/terraform.tfstate': state, 'main.tf': main } = ROOT;
    const files = {
      'main.tf': main,
      'terraform.tfstate': state,
      'terraform.tfvars': SWAPPED,
      'z.auto.tfvars': UNSWAPPED,
    };
    expect(fix(files, { states: ['terraform.tfstate'] }).changed['moved.tf']).toMatch(/slot\["b"\]\n.*slot\["live"\]/);
  });

  test.for([
    [
      'declared order',
      {
        'prod.tfvars': UNSWAPPED,
        'z.tfvars': SWAPPED,
        '.tffix.hcl': 'root "." { var_files = ["prod.tfvars", "z.tfvars"] }\n',
      },
    ],
    ['name', { 'prod.tfvars': SWAPPED, 'dev.tfvars': SAME }],
    ['declaration', { 'a.tfvars': SWAPPED, 'b.tfvars': SAME, '.tffix.hcl': 'root "." { var_files = "a.tfvars" }\n' }],
  ])('are paired by the var file that the state has by %s', ([, files]) => {
    expect(fix({ ...ROOT, ...files }).changed['moved.tf']).toMatch(/slot\["b"\]\n.*slot\["standby"\]/);
  });
});

describe('an override file', () => {
  const statusWith = (text, ignored = 'override.tf') =>
    fixWith({ '.git/HEAD': '', '.gitignore': ignored, 'roots/r01/override.tf': text }).status;
  const CALL = 'module "group" {\n  source = "../../modules/group"\n}\n';

  test('that git ignores makes a fix unsafe, unless it only sets up a provider', () => {
    expect(statusWith(CALL)).toBe('unsafe');
    expect(statusWith('provider "random" {}\n')).toBe('safe');
    expect(statusWith(CALL, 'other.tf')).toBe('safe');
  });
});
