// Code may rely on a failure that `try` catches, or on a guard that keeps a value from a function.
import { describe, expect, test } from 'vitest';
import { fix, optionsFor } from '../support/engine.ts';
import { planOf } from '../support/repository.ts';

const PROD = 'var.env == "prod"';
const ROOT = `variable "env" { default = "prod" }
variable "given" { default = null }
resource "random_id" "sure" {}
resource "random_id" "optional" { count = ${PROD} ? 1 : 0 }
`;
const counting = (count) => `resource "terraform_data" "grant" {\n  count = ${count}\n}\n`;
const GRANT = 'terraform_data.grant';

/** The keys of a resource in another environment. Undefined where that plan stops at an error. */
function keysInDev(files, address = GRANT) {
  const { evaluation } = planOf({ ...files, 'terraform.tfvars': 'env = "dev"\n' });
  const keys = evaluation.modules().flatMap((module) => {
    for (const name of module.node.module.locals.keys()) module.local(name);
    const resource = module.node.module.resources.get(address);
    return resource ? module.instances(resource).map(({ key }) => key) : [];
  });
  return evaluation.errors.size === 0 ? keys : undefined;
}

function expectSameInDev(files, transform) {
  const { changed, found, remaining } = fix(files, optionsFor(['--only', transform]));
  expect([found.length, remaining.length]).toEqual([1, 0]);
  expect(keysInDev(files)).toBeDefined();
  expect(keysInDev({ ...files, ...changed })).toEqual(keysInDev(files));
  return changed;
}

describe('a test that fails for other inputs', () => {
  const LOCALS = `locals {
  id     = ${PROD} ? random_id.sure.hex : null
  ids    = ${PROD} ? [random_id.sure.hex] : null
  object = ${PROD} ? { id = random_id.sure.hex } : {}
}
`;

  test.for([
    'try(random_id.optional[0].hex != "", false)',
    'try(random_id.optional[0].hex != "", true)',
    'try(random_id.optional[0].hex == "", false)',
    'can(random_id.optional[0].hex != "")',
    'try(length(random_id.optional[0].hex) > 0, true)',
    `try((${PROD} ? random_id.sure.hex : random_id.optional[0].hex) != "", false)`,
    'try(join("", local.ids) != "", true)',
    'try(local.object.id != "", true)',
    'try(var.env != "" && length(local.id) > 0, false)',
    'try(trimspace(local.id) != "", false)',
  ])('still does in %s', (question) => {
    expectSameInDev({ 'main.tf': ROOT + LOCALS + counting(`${question} ? 1 : 0`) }, 'static-counts');
  });

  test('is not repeated where its fallback says the same as its answer', () => {
    const main = ROOT + counting('try(random_id.optional[0].hex != "", false) ? 1 : 0');
    expect(fix(main).changed['main.tf']).toContain('try(length(random_id.optional) > 0, false)');
  });
});

describe.for([
  'try(length(ID) > 0, false) ? 1 : 0',
  'try(length(ID) > 0, true) ? 1 : 0',
  'try(trimspace(ID) != "", false) ? 1 : 0',
  'try(trimspace(ID) == "", false) ? 0 : 1',
  `${PROD} ? (length(ID) > 0 ? 1 : 0) : 0`,
  `${PROD} ? (trimspace(ID) != "" ? 1 : 0) : 0`,
])('a companion for %s', (count) => {
  const value = `${PROD} ? random_id.sure.hex : var.given`;
  const call = (more = '') => `module "m" {\n  source = "./m"\n  env = var.env\n${more}}\n`;

  test('takes a null output', () => {
    const files = {
      'main.tf': ROOT + call() + counting(count.replace('ID', 'module.m.id')),
      'm/main.tf': `${ROOT}output "id" { value = ${value} }\n`,
    };
    expectSameInDev(files, 'static-counts');
  });

  test('takes a null argument', () => {
    const files = {
      'main.tf': ROOT + call(`  id = ${value}\n`),
      'm/main.tf': `variable "env" {}\nvariable "id" { type = string }\n${counting(count.replace('ID', 'var.id'))}`,
    };
    expectSameInDev(files, 'static-counts');
  });
});

describe('a filter of a local', () => {
  const withList = (list, count) => ({ 'main.tf': `${ROOT}locals {\n  ids = ${list}\n}\n${counting(count)}` });

  test('stays behind a guard that keeps null from it', () => {
    const files = withList(
      `${PROD} ? [random_id.sure.hex, var.env] : var.given`,
      `${PROD} ? length(compact(local.ids)) : 0`,
    );
    expect(expectSameInDev(files, 'keep-length')['main.tf']).toContain('[random_id.sure.hex, var.env] : var.given\n');
  });

  test('moves into the local where it cannot fail', () => {
    const files = withList('[random_id.sure.hex, var.env]', `${PROD} ? length(compact(local.ids)) : 0`);
    expect(expectSameInDev(files, 'keep-length')['main.tf']).toContain('length(local.ids)');
  });

  test.for(['[random_id.sure.hex]', '[random_id.sure.hex, ""]'])('stays where a try catches null beside %s', (list) => {
    const files = withList(`${PROD} ? ${list} : null`, 'try(length(compact(local.ids)), 0)');
    const { changed, found } = fix(files, optionsFor(['--only', 'keep-length', '--unsafe']));
    expect([found.length, keysInDev({ ...files, ...changed })]).toEqual([1, []]);
  });
});

test.for([
  ['{}', true],
  ['{ none = 1 }', false],
])('a condition leaves a loop under a try with the fallback %s: %s', ([fallback, isProposed]) => {
  const main = `${ROOT}variable "on" { default = false }
locals { map = ${PROD} ? { (random_id.sure.hex) = 1 } : null }
resource "terraform_data" "grant" {
  for_each = try({ for key, value in local.map : key => value if var.on }, ${fallback})
}
`;
  expect('main.tf' in fix(main, optionsFor(['--only', 'hoist-conditions', '--unsafe'])).changed).toBe(isProposed);
});

test('tomap passes a null on', () => {
  const local = `locals { map = tomap(${PROD} ? { a = random_id.sure.hex } : null) }\n`;
  expectSameInDev({ 'main.tf': ROOT + local + counting('can(local.map.a) ? 1 : 0') }, 'simplify-try');
});

describe('an extracted attachment', () => {
  const record = { Key: 'm', Source: 'registry.terraform.io/acme/m/aws', Dir: '.terraform/modules/m' };
  const calling = (settings, more = '') => ({
    'main.tf': `${ROOT}${more}module "m" {\n  source = "acme/m/aws"\n  ${settings}\n}\n`,
    '.terraform/modules/modules.json': JSON.stringify({ Modules: [record] }),
    '.terraform/modules/m/main.tf': `variable "ids" { type = list(string) }
variable "own" { default = {} }
resource "random_pet" "role" {}
resource "null_resource" "attachment" {
  for_each = toset(compact(try(var.own.ids, var.ids)))
  triggers = { id = each.key, role = random_pet.role.id }
}
output "role" { value = random_pet.role.id }
`,
  });
  const extract = (files) => fix(files, optionsFor(['--only', 'extract-attachments', '--unsafe']));
  const SECOND = `resource "random_id" "second" { count = ${PROD} ? 0 : 1 }\n`;

  test.for([
    ['try(random_id.optional[0].hex, "")', 0],
    ['one(random_id.optional[*].hex)', 0],
    ['join("", random_id.optional[*].hex)', 0],
    ['try(random_id.optional[0].hex, "default")', 1],
    ['try(random_id.optional[0].hex, random_id.sure.hex)', 1],
    ['try(random_id.optional[0].hex, random_id.second[0].hex, "")', 1],
    ['join("/", concat(random_id.optional[*].hex, ["last"]))', 1],
  ])('of %s has %i instances without the optional resource', ([entry, instances]) => {
    const files = calling(`ids = [${entry}]`, SECOND);
    const { changed } = extract(files);
    const [, name] = /resource "null_resource" "(\w+)"/.exec(changed['main.tf']);
    expect(keysInDev({ ...files, ...changed }, `null_resource.${name}`)).toHaveLength(instances);
  });

  test('is not taken from a list that may fail', () => {
    expect(extract(calling('ids = try([random_id.optional[0].hex], [])')).changed).toEqual({});
  });

  test('says so where it may be given an empty string', () => {
    const local = `locals { ids = ${PROD} ? { a = random_id.sure.hex } : {} }\n`;
    const { taken } = extract(calling('ids = [try(local.ids.a, "")]', local));
    expect(taken[0].notes).toContainEqual(expect.stringContaining('does not skip an empty string'));
  });

  test('takes a null where the module tries an attribute', () => {
    const files = calling('ids = [random_id.sure.hex]\n  own = var.given');
    const { changed } = extract(files);
    expect(keysInDev({ ...files, ...changed }, 'null_resource.m_sure')).toHaveLength(1);
  });
});

test('a setting of an untyped variable stays optional, although every caller in sight gives it', () => {
  const { changed } = fix({
    'main.tf': `resource "terraform_data" "a" {}
module "m" {
  source   = "./m"
  settings = { identity = { ids = [terraform_data.a.id] } }
}
`,
    'm/main.tf': `variable "settings" { type = any }
resource "terraform_data" "x" { count = length(try(var.settings.identity.ids, [])) }
`,
  });
  expect(changed['m/main.tf']).toContain('length(lookup(lookup(var.settings, "identity", {}), "ids", []))');
});

test.for([
  ['{ id = terraform_data.a[0].id, kind = "key" }', 'length(terraform_data.a) > 0'],
  ['[terraform_data.a[0].id, terraform_data.a[1].id]', 'length(terraform_data.a) > 0 && length(terraform_data.a) > 1'],
  ['{ id = terraform_data.a[0].id, kind = var.settings.kind }', undefined],
  ['{ (terraform_data.a[0].output) = terraform_data.a[0].id }', undefined],
])('try(%s, null) is there where %s', ([tried, condition]) => {
  const files = {
    'main.tf': `variable "settings" { default = { kind = "key" } }
resource "terraform_data" "a" {
  count = 2
  input = "name"
}
module "m" {
  source = "./m"
  key    = try(${tried}, null)
}
`,
    'm/main.tf': 'variable "key" {}\nresource "terraform_data" "x" { count = var.key != null ? 1 : 0 }\n',
  };
  const { found, changed } = fix(files, optionsFor(['--only', 'static-counts']));
  expect([found.length, /has_key = (.*)/.exec(changed['main.tf'])?.[1]]).toEqual([1, condition]);
});

test.for([
  'try(merge(var.s.m, { z = "z" }), {})',
  'try({ for k, v in var.s.m : k => v }, {})',
  'try(var.s.m, var.s.n)',
])('where no lookup can keep it optional, %s is fixed with a note', (tried) => {
  const { taken } = fix({
    'main.tf': `resource "terraform_data" "a" {}
module "m" {
  source = "./m"
  s      = { m = { k = terraform_data.a.id } }
}
`,
    'm/main.tf': `variable "s" { type = any }\nresource "terraform_data" "x" { for_each = ${tried} }\n`,
  });
  expect(taken[0].notes.join()).toContain('an attribute that is left out');
});
