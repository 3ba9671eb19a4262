// The proof is repeated with the inputs that a root may also be deployed with.
import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';

const block = (name, ...lines) => `resource "terraform_data" "${name}" {\n  ${lines.join('\n  ')}\n}\n`;
const variable = (name, type, value, more = '') =>
  `variable "${name}" {\n  type = ${type}\n  default = ${value}\n${more}}\n`;
const NEW = block('a') + block('b');

/** A set of two ids, which are one and the same unless the condition holds. */
const apartIf = (condition) =>
  NEW +
  block(
    'x',
    `for_each = toset([terraform_data.a.id, ${condition} ? terraform_data.b.id : terraform_data.a.id])`,
    'input = each.value',
  );

function heldFor(files) {
  const { found, changed } = fix(files);
  return Object.keys(changed).length > 0 ? undefined : found[0].fix.holds[0];
}

describe('a fix that adds an instance', () => {
  test.for([
    [variable('on', 'bool', 'true'), 'var.on', 'var.on false'],
    [variable('on', 'bool', 'null'), 'var.on != true', 'var.on true'],
    [variable('size', 'number', '2'), 'var.size > 0', 'var.size 0'],
    [variable('size', 'number', '2'), 'var.size < 3', 'var.size larger'],
    [variable('env', 'string', '"dev"'), 'var.env != "prod"', 'var.env changed'],
    [variable('env', 'string', '"dev"'), 'var.env == "dev"', 'var.env changed'],
    [variable('key', 'string', 'null'), 'var.key == null', 'var.key filled in'],
    [variable('zones', 'list(string)', '["a"]'), 'length(var.zones) > 0', 'var.zones empty'],
    [variable('rules', 'map(object({ port = number }))', '{}'), 'length(var.rules) == 0', 'var.rules filled in'],
    [variable('log', 'object({ on = optional(bool, true) })', '{}'), 'var.log.on', 'var.log.on false'],
    [variable('apps', 'map(object({ on = bool }))', '{ a = { on = true } }'), 'var.apps.a.on', 'var.apps[*].on false'],
    ['', 'terraform.workspace != "prod"', 'terraform.workspace changed'],
    [variable('size', 'number', '1'), 'var.size < 5', 'var.size larger'],
    [variable('size', 'number', '1'), 'var.size <= 5', 'var.size larger'],
    [variable('size', 'number', '9'), 'var.size >= 5 || var.size < 1', 'var.size smaller'],
    [variable('env', 'string', '"dev"'), '!startswith(var.env, "pr")', 'var.env changed'],
    [variable('env', 'string', '"dev"'), 'strcontains(var.env, "ev")', 'var.env changed'],
    [variable('env', 'string', '"dev"'), '{ dev-eu = true, prod-eu = false }["${var.env}-eu"]', 'var.env changed'],
    [variable('env', 'string', '"dev"'), '{ dev = true, test = true, prod = false }[var.env]', 'var.env changed'],
    [variable('env', 'string', '"dev"'), 'lookup({ prod = false }, var.env, true)', 'var.env changed'],
    [variable('env', 'string', '"dev"'), 'lookup({ dev = true }, var.env, false)', 'var.env changed'],
    [variable('env', 'string', '"dev"'), '!contains(["prod"], var.env)', 'var.env changed'],
    ['', '{ default = true, prod = false }[terraform.workspace]', 'terraform.workspace changed'],
  ])('is held: %s %s', ([declaration, condition, phrase]) => {
    expect(heldFor({ 'main.tf': declaration + apartIf(condition) })).toBe(
      `The fix assumes that this root is never deployed with ${phrase}, where it would add terraform_data.x["b"].`,
    );
  });

  const byLength = variable('env', 'string', '"dev"') + apartIf('length(var.env) < 4 || var.env == "test"');

  test('is held for a var file that the run was not given', () => {
    expect(heldFor({ 'main.tf': byLength, 'env/live.tfvars': 'env = "prod"\n' })).toContain('with env/live.tfvars,');
  });

  test.for([
    ['does no harm', 'env = "test"\n'],
    ['is broken', 'env = \n'],
    ['the original does not take', 'env = null\n'],
  ])('is written beside a var file that %s', ([, text]) => {
    expect(heldFor({ 'main.tf': byLength, 'live.tfvars': text })).toBeUndefined();
  });

  test('is written where .tffix.hcl names the var files', () => {
    const files = { 'main.tf': byLength, 'old.tfvars': 'env = "prod"\n', 'dev.tfvars': 'env = "dev"\n' };
    expect(heldFor({ ...files, '.tffix.hcl': 'root "." {\n  var_files = ["dev.tfvars"]\n}\n' })).toBeUndefined();
  });

  test('is written where a validation rules the other value out', () => {
    const rule = 'validation {\ncondition = var.size > 0\nerror_message = "At least one."\n}\n';
    expect(heldFor({ 'main.tf': variable('size', 'number', '2', rule) + apartIf('var.size > 0') })).toBeUndefined();
  });

  test('is held where two lists of names may overlap', () => {
    const lists = variable('old', 'list(string)', '["a"]') + variable('new', 'list(string)', '["b"]');
    const main = lists + apartIf('length(setintersection(var.old, var.new)) == 0');
    expect(heldFor({ 'main.tf': main })).toContain('var.old holding a name from another input');
  });

  test('is held where a list of one name may get a second', () => {
    const main = variable('teams', 'list(string)', '["a"]') + apartIf('length(var.teams) < 2');
    expect(heldFor({ 'main.tf': main })).toContain('var.teams holding a second name');
  });
});

test('a fix is held where it changes what a switched-off block reads', () => {
  const files = {
    'main.tf': `${variable('on', 'bool', 'false')}${NEW}module "m" {
  source = "./m"
  on = var.on
  access = { ids = [terraform_data.a.id] }
}`,
    'm/main.tf': `variable "on" {}
variable "access" { type = object({ ids = set(string) }) }
${block('x', 'for_each = var.access.ids')}${block('audit', 'count = var.on ? 1 : 0', 'input = jsonencode(var.access)')}`,
  };
  expect(heldFor(files)).toContain('var.on true, where it would change the input of module.m.terraform_data.audit[0]');
});

test('a preventive change is not made where it fails with a var file', () => {
  const files = {
    'main.tf': `variable "on" { type = bool }\nmodule "m" {\n  source = "./m"\n  on = var.on\n  ids = { a = "x" }\n}\n`,
    'm/main.tf': `${variable('on', 'bool', 'true')}variable "ids" { type = map(string) }
${block('x', 'for_each = { for key, id in var.ids : key => id if var.on && id != null }')}`,
  };
  const changedWith = (text) => Object.keys(fix({ ...files, 'live.tfvars': text }, { preventive: true }).changed);
  expect(changedWith('on = false\n')).toEqual(['m/main.tf']);
  expect(changedWith('on = null\n')).toEqual([]);
});

test('new keys are held where one map may come to override another', () => {
  const keyed = (map) => `{ for name, value in var.${map} : "\${terraform_data.a.id}/\${name}" => value }`;
  const maps = 'variable "defaults" { default = { x = 1 } }\nvariable "overrides" { default = {} }\n';
  const merged = block('x', `for_each = merge(${keyed('defaults')}, ${keyed('overrides')})`, 'input = each.value');
  expect(heldFor({ 'main.tf': maps + NEW + merged })).toContain('var.overrides holding a name from another input');
});

test.for(['any', 'map(object({ port = number }))'])(
  'a table of the type %s is tried with an entry repeated',
  (type) => {
    const main = `variable "apps" {
  type    = ${type}
  default = { api = { port = 80 }, web = { port = 443 } }
}
resource "terraform_data" "shared" {}
resource "terraform_data" "x" {
  for_each = merge([for app in var.apps : { "\${terraform_data.shared.id}:\${app.port}" = app.port }]...)
  input    = each.key
}
`;
    expect(heldFor({ 'main.tf': main })).toContain('var.apps holding an entry again under another name');
  },
);
