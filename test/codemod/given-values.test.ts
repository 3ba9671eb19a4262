import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fakeEngine, PASSES, tffix } from '../cli/harness.ts';
import { fix } from '../support/engine.ts';
import { repositoryOf } from '../support/repository.ts';
import { stateOf } from '../support/state.ts';

const rootWith = (fallback) => `variable "names" {
  type = list(string)
  ${fallback}
}

module "m" {
  source = "../modules/m"
  names  = var.names
}
`;
const BACKEND = 'terraform {\n  backend "s3" {}\n}\n';
const FILES = {
  '.git/HEAD': '',
  'modules/m/main.tf': `variable "names" {
  type = list(string)
}

resource "terraform_data" "node" {
  count = 2
}

locals {
  ids = zipmap(var.names, terraform_data.node[*].id)
}

resource "terraform_data" "each" {
  for_each = toset(values(local.ids))
  input    = each.key
}
`,
  'dev/main.tf': rootWith(''),
  'dev/dev.tfvars': 'names = ["a", "b"]\n',
  'common.tfvars': 'names = ["a", "b"]\n',
  'prod/main.tf': rootWith('default = ["x", "y"]'),
};
const STATE = {
  'prod/terraform.tfstate': stateOf({
    'module.m.terraform_data.node[0]': { id: 'n0' },
    'module.m.terraform_data.node[1]': { id: 'n1' },
    'module.m.terraform_data.each["n0"]': { id: '1' },
    'module.m.terraform_data.each["n1"]': { id: '2' },
  }),
};
const file = (path) => ({ kind: 'file', path });
const NAMES = { kind: 'var', name: 'names', text: '["a", "b"]' };

describe('values of the run, beside another caller of a shared module', () => {
  test("leave the other's moved blocks to its own values where the var file is the named root's", () => {
    const { changed } = fix({ ...FILES, ...STATE }, { open: { paths: ['dev'], vars: [file('dev/dev.tfvars')] } });
    expect(changed['prod/moved.tf']).toMatch(/each\["n0"\]\n.*each\["x"\]/);
  });

  test.for([
    ['a var file outside the named root', { paths: ['dev'], vars: [file('common.tfvars')] }],
    ['a --var', { paths: ['dev'], vars: [NAMES] }],
    ['the environment', { paths: ['dev'], env: { TF_VAR_names: '["a", "b"]' } }],
    ['the var file of one of several named roots', { vars: [file('dev/dev.tfvars')] }],
    ['a --var for several named roots', { vars: [NAMES] }],
  ])('hold the fix where they may be meant for it too: %s', ([, open]) => {
    const { found, changed } = fix({ ...FILES, ...STATE }, { open });
    expect(changed).toEqual({});
    expect(found[0].fix.holds[0]).toContain('whether --var, --var-file and TF_VAR_* are meant for this root too');
    expect(found[0].fix.holds[1]).toContain('var_files');
  });

  test('hold nothing where the root outranks them', () => {
    const files = { ...FILES, ...STATE, 'prod/terraform.tfvars': 'names = ["p", "q"]\n' };
    const { changed } = fix(files, { open: { env: { TF_VAR_names: '["a", "b"]' } } });
    expect(changed['prod/moved.tf']).toMatch(/each\["n0"\]\n.*each\["p"\]/);
  });

  test('are for the one root that is named', () => {
    const { changed } = fix({ ...FILES, ...STATE, 'dev/main.tf': '' }, { open: { paths: ['prod'], vars: [NAMES] } });
    expect(changed['prod/moved.tf']).toMatch(/each\["n0"\]\n.*each\["a"\]/);
  });

  test('are for the one root among libraries', () => {
    const { 'dev/main.tf': _, ...files } = { ...FILES, ...STATE, 'modules/unused/main.tf': '' };
    expect(fix(files, { open: { vars: [NAMES] } }).changed['prod/moved.tf']).toMatch(/each\["n0"\]\n.*each\["a"\]/);
  });

  test('are not passed to its plan by --verify', async () => {
    const dir = repositoryOf({ ...FILES, ...STATE });
    const engine = fakeEngine([[PASSES], [PASSES], [PASSES], [PASSES]]);
    await tffix(dir, ['--write', '--verify', '--var-file=dev/dev.tfvars', 'dev'], { env: engine.env });
    const given = engine.calls().map(({ cwd, args }) => [cwd, args.some((arg) => arg.startsWith('-var-file'))]);
    const once = [
      [join(dir, 'dev'), true],
      [join(dir, 'prod'), false],
    ];
    expect(given).toEqual([...once, ...once]);
  });
});

describe('--undeployed', () => {
  const fixOf = (files, paths) =>
    fix(
      { ...FILES, 'dev/terraform.tfvars': 'names = ["a", "b"]\n', ...files },
      { deployment: 'undeployed', open: { paths } },
    ).found[0].fix;

  test.for([
    ['a backend', { 'prod/backend.tf': BACKEND }, 'add --undeployed and its path if'],
    ['a declaration', { '.tffix.hcl': 'root "prod" { deployed = true }\n' }, 'prod is deployed'],
    [
      'a computed source',
      { 'prod/main.tf': 'module "m" {\n  source = "${path.root}/../modules/m"\n}\n' },
      'and that path',
    ],
  ])('speaks only of the named roots, beside one with %s', ([, files, hold]) => {
    expect(fixOf(files, ['dev'])).toMatchObject({ status: 'needs-state', holds: [expect.stringContaining(hold)] });
    expect(fixOf(files, ['dev', 'prod']).status).toBe('safe');
  });

  test('speaks of an excluded caller whose own path is given', () => {
    const files = { 'prod/backend.tf': BACKEND, '.tffix.hcl': 'exclude = ["prod"]\n' };
    expect(fixOf(files, ['.']).status).toBe('needs-state');
    expect(fixOf(files, ['.', 'prod']).status).toBe('safe');
  });

  test('leaves the others to the inference, which warns', () => {
    expect(fixOf({}, ['dev']).warnings).toEqual([expect.stringContaining('Nothing shows that prod is deployed')]);
  });
});
