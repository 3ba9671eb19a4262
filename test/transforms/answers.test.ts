import { describe, expect, test } from 'vitest';
import { compare, sideOf } from '../../src/codemod/proof/compare.ts';
import { Workspace } from '../../src/config/workspace.ts';
import { planRoot } from '../../src/plan/check.ts';
import { Evaluation } from '../../src/plan/evaluation.ts';
import { DEPLOYED } from '../../src/plan/world.ts';
import { fix, optionsFor } from '../support/engine.ts';
import { allFixtures, filesIn, installedInput } from '../support/fixtures.ts';
import { catalog, repositoryOf } from '../support/repository.ts';

const NAMES = ['static-counts', 'simplify-try', 'keep-length'];
const only = optionsFor(['--only', NAMES.join()]);

function rootOf(files) {
  const cwd = repositoryOf(files);
  return Workspace.open({ cwd, paths: [], env: {} }).root(cwd);
}

describe('a fix holds for other inputs', () => {
  const OTHER_VALUES = { bool: ['true', 'false'], number: ['1', '3'], 'list(string)': ['[]', '["x", "", "x"]'] };
  const rows = allFixtures()
    .filter(({ name, spec }) => NAMES.includes(name.split('/')[0]) && spec.expect === 'fixed')
    .flatMap((fixture) => {
      const variables = installedInput(fixture)['main.tf'].matchAll(/^variable "(\w+)" \{\n +type += (.+)$/gm);
      return [...variables].flatMap(([, name, type]) =>
        (OTHER_VALUES[type] ?? []).map((value) => [fixture.name, `${name} = ${value}`, fixture]),
      );
    });

  test.for(rows)('%s with %s', ([, setting, fixture]) => {
    const input = { ...installedInput(fixture), 'terraform.tfvars': `${setting}\n` };
    const after = rootOf({ ...input, ...filesIn(`${fixture.dir}/output`) });
    expect(
      compare(sideOf(new Evaluation(rootOf(input), catalog, DEPLOYED)), after).differences.map(({ effect }) => effect),
    ).toEqual([]);
    expect(planRoot(after, { catalog }).findings.map(({ address }) => address)).toEqual([]);
  });
});

const withList = (list) => ({
  'main.tf': `terraform {
  backend "s3" {}
}
variable "one" { type = string }
variable "many" { type = list(string) }
variable "position" { default = 1 }
resource "random_id" "node" {
  count       = 2
  byte_length = 4
}
resource "random_pet" "named" { prefix = "a,b" }
locals {
  ids = ${list}
}
resource "terraform_data" "rule" {
  count = length(local.ids)
  input = local.ids[count.index]
}
`,
});

test.each([
  ['compact([var.one, random_id.node[0].hex])', 'concat(compact([var.one]), [random_id.node[0].hex])'],
  ['compact(concat(var.many, random_id.node[*].hex))', 'concat(compact(var.many), random_id.node[*].hex)'],
  ['distinct(concat(random_id.node[*].hex, var.many))', 'concat(random_id.node[*].hex, distinct(var.many))'],
])('%s is proved for inputs that are out of sight', (list, expected) => {
  expect(fix(withList(list), { ...only, preventive: true }).changed['main.tf']).toContain(expected);
});

test.each([
  'distinct([random_id.node[0].hex, random_id.node[var.position].hex])',
  'distinct(concat(random_id.node[*].hex, [random_id.node[0].hex]))',
  'split(",", join(",", [random_pet.named.id]))',
  'split("-", join("-", random_id.node[*].id))',
])('%s may be shorter or longer than it looks, and stays', (list) => {
  const { found, changed } = fix(withList(list), only);
  expect(found).toHaveLength(1);
  expect(changed).toEqual({});
});

describe('a companion', () => {
  const call = (name, id) => `module "${name}" {\n  source = "./modules/record"\n  id     = ${id}\n}\n`;
  const files = (calls, variables) => ({
    'main.tf': `variable "on" { default = true }\nresource "random_id" "zone" { byte_length = 4 }\n${calls}`,
    'modules/record/main.tf': `${variables}\nresource "terraform_data" "record" {\n  count = var.id != "" ? 1 : 0\n}\n`,
  });

  test('takes another name where its own is in use', () => {
    const { changed } = fix(
      files(call('a', 'random_id.zone.hex'), 'variable "id" {}\nvariable "has_id" { default = 1 }'),
      only,
    );
    expect(changed['main.tf']).toContain('id_is_not_empty = true');
  });

  const passedFor = (value, counts) => {
    const blocks = counts.map((count, nth) => `resource "terraform_data" "r${nth}" {\n  count = ${count}\n}\n`);
    const module = { 'modules/record/main.tf': `variable "id" {}\n${blocks.join('')}` };
    const { changed, remaining } = fix({ ...files(call('a', value), ''), ...module }, only);
    expect(remaining).toEqual([]);
    return changed['main.tf'].match(/^ +(has_id|id_)\w*/gm).map((name) => name.trim());
  };

  test('is named after its question where a value is asked several', () => {
    const tests = ['!= ""', '!= null', '!= "none"', '!= null && var.id != ""'];
    const counts = tests.map((comparison) => `var.id ${comparison} ? 1 : 0`);
    expect(passedFor('random_id.zone.hex', counts).sort()).toEqual([
      'has_id',
      'id_is_not_none',
      'id_is_not_null',
      'id_is_not_null_or_empty',
    ]);
  });

  test('is named after its filters where a list is measured in several ways', () => {
    const counts = ['distinct(var.id)', 'compact(var.id)', 'distinct(compact(var.id))'].map(
      (list) => `length(${list})`,
    );
    expect(passedFor('[random_id.zone.hex]', counts).sort()).toEqual([
      'id_count',
      'id_distinct_non_empty_count',
      'id_non_empty_count',
    ]);
  });

  test('allows for a default that replaces null', () => {
    const variable = 'variable "id" {\n  default  = ""\n  nullable = false\n}';
    const { changed } = fix(files(call('a', 'var.on ? random_id.zone.hex : null'), variable), only);
    expect(changed['main.tf']).toContain('has_id = var.on\n');
  });

  test.for([
    ['keep-length', 'length(split(",", var.id))'],
    ['keep-length', 'length([for part in split(",", var.id) : upper(part)])'],
    ['keep-length', 'length(concat(split(",", var.id), ["x"]))'],
    [NAMES.join(), 'length(split(",", var.id))'],
  ])('is not put inside itself for a second caller: %s on %s', ([names, count]) => {
    const calls = ['a', 'b'].map((name) => call(name, 'join(",", [random_id.zone.hex])')).join('');
    const module = `variable "id" { type = string }\nresource "terraform_data" "record" {\n  count = ${count}\n}\n`;
    const input = { ...files(calls, ''), 'modules/record/main.tf': module };
    const { changed, remaining } = fix(input, optionsFor(['--only', names]));
    expect(remaining).toEqual([]);
    expect(changed['modules/record/main.tf'].match(/var\.id_count/g)).toHaveLength(1);
    expect(changed['main.tf'].match(/id_count/g)).toHaveLength(2);
  });

  test('serves a caller that comes later', () => {
    const first = files(call('a', 'random_id.zone.hex'), 'variable "id" {}');
    const fixed = { ...first, ...fix(first, only).changed };
    const { changed } = fix({ ...fixed, 'more.tf': call('b', 'random_id.zone.id') }, only);
    expect(Object.keys(changed)).toEqual(['more.tf']);
    expect(changed['more.tf']).toContain('has_id = true');
  });
});

test('a try stays where a root variable could make it fail', () => {
  const { found, changed } = fix(
    {
      'main.tf': `variable "extra" { default = {} }
resource "random_id" "key" { byte_length = 4 }
resource "terraform_data" "each" {
  for_each = try(merge(var.extra, { key = random_id.key.hex }), {})
}
`,
    },
    only,
  );
  expect(found).toHaveLength(1);
  expect(changed).toEqual({});
});

const withKeys = (filtered) => ({
  'main.tf': `resource "random_id" "key" { byte_length = 4 }
module "store" {
  source = "./store"
  keys   = { a = { id = random_id.key.hex }, b = { id = "" } }
}
`,
  'store/main.tf': `variable "keys" { type = map(object({ id = string })) }
resource "terraform_data" "grant" {
  for_each = toset(flatten([for name, key in var.keys : ${filtered}]))
}
`,
});

test.for([
  ['[for zone, size in { a = 1 } : zone if key.id != ""]', true],
  ['[for name, size in { a = 1 } : name if key.id != ""]', false],
  ['[for name in ["a"] : name if key.id != ""]', false],
])('an answer is looked up by a key only where no inner loop hides it: %s', ([filtered, isFixed]) => {
  const { found, changed } = fix(withKeys(filtered), only);
  expect(found).toHaveLength(1);
  expect(changed['store/main.tf']?.includes('var.keys_have_id[name]') ?? false).toBe(isFixed);
});

test.for([
  ['name', 'contains(keys(local.ids), name)'],
  ['index', 'contains(keys(local.ids), tostring(index))'],
])('a lookup of a new id by %s asks for the key', ([key, written]) => {
  const { changed, remaining } = fix(
    {
      'main.tf': `resource "terraform_data" "zone" { for_each = toset(["0", "a"]) }
locals {
  ids = { for name, zone in terraform_data.zone : name => zone.id }
}
resource "terraform_data" "record" {
  for_each = { for index, name in ["b", "a"] : name => index if lookup(local.ids, ${key}, "") != "" }
}
`,
    },
    only,
  );
  expect(remaining).toEqual([]);
  expect(changed['main.tf']).toContain(written);
});
