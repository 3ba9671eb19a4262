import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { replacing } from '../support/replacing.ts';
import { stateOf } from '../support/state.ts';

const IDS = 'resource "random_id" "a" { byte_length = 4 }\nresource "random_id" "b" { byte_length = 4 }\n';
const SET = 'toset([random_id.a.hex, random_id.b.hex])';
const MAP = '{ a = random_id.a.hex, b = random_id.b.hex }';
const REPEATED = 'resource "terraform_data" "x" {\n  for_each = var.ids\n  input = each.value\n}\n';
const condition = (kind, code) => `${kind} {\n  condition = ${code}\n  error_message = "No."\n}\n`;
const calling = (module, more = '') => ({
  'main.tf': `${IDS}module "m" {\n  source = "./m"\n  ids = ${SET}\n}\n${more}`,
  'm/main.tf': module + REPEATED,
});
const outcomeOf = (files) => fix(files, { transforms: [replacing([[SET, MAP]])] }).found[0];

describe('a condition that the rewrite reaches', () => {
  const HAS_NO_A = '!can(var.ids["a"])';
  const IDS_VARIABLE = 'variable "ids" {}\n';

  test.for([
    ['var.ids.validation(1)', `variable "ids" {\n${condition('validation', HAS_NO_A)}}\n`],
    [
      'var.other.validation(1)',
      `${IDS_VARIABLE}variable "other" {\n  default = 1\n${condition('validation', `var.other == 1 && ${HAS_NO_A}`)}}\n`,
    ],
    ['output.o.precondition(1)', `${IDS_VARIABLE}output "o" {\n  value = 1\n${condition('precondition', HAS_NO_A)}}\n`],
    [
      'data.null_data_source.d.postcondition(1)',
      `${IDS_VARIABLE}data "null_data_source" "d" {\nlifecycle {\n${condition('postcondition', HAS_NO_A)}}\n}\n`,
    ],
    ['check.c.assert(1)', `${IDS_VARIABLE}check "c" {\n${condition('assert', 'length(setunion(var.ids)) > 0')}}\n`],
  ])('must not come to stop the plan: %s', ([label, module]) => {
    const { fix: found, attempt } = outcomeOf(calling(module));
    expect(found).toBeUndefined();
    expect(attempt.effect).toContain(`break module.m.${label}`);
  });

  test.for([
    ['still holds', `variable "ids" {\n${condition('validation', 'length(var.ids) > 0')}}\n`],
    ['is an assertion, which only warns', `${IDS_VARIABLE}check "c" {\n${condition('assert', HAS_NO_A)}}\n`],
  ])('is no obstacle where it %s', ([, module]) => {
    expect(outcomeOf(calling(module)).fix.status).toBe('safe');
  });

  test('keeps the null of a variable that becomes a map', () => {
    const check = condition('validation', '!contains(coalesce(var.ids, []), "root")');
    const variable = `variable "ids" {\n  type = set(string)\n  default = null\n${check}}\n`;
    const files = calling(variable, 'module "n" {\n  source = "./m"\n}\n');
    files['m/main.tf'] = files['m/main.tf'].replace('= var.ids\n', '= var.ids != null ? var.ids : []\n');
    expect(fix(files).changed['m/main.tf']).toContain('coalesce(var.ids == null ? null : toset(values(var.ids)), [])');
  });
});

describe('a validation that comes to read another variable', () => {
  const outcomeWith = (constraint) =>
    fix({
      'main.tf': `terraform {\n  required_version = "${constraint}"\n}\n${IDS}module "m" {\n  source = "./m"\n  ids = { (random_id.a.hex) = 80 }\n}\n`,
      'm/main.tf': `variable "ids" {\n  type = map(number)\n${condition('validation', 'alltrue([for id in keys(var.ids) : length(id) == 8])')}}\n${REPEATED.replace('each.value', 'each.key')}`,
    }).found[0];

  test('needs 1.9', () => {
    expect(outcomeWith('~> 1.5.0').attempt.effect).toBe('need Terraform 1.9');
    expect(outcomeWith('>= 1.3').fix).toMatchObject({
      status: 'unsafe',
      holds: [expect.stringContaining('1.9 or later'), expect.anything()],
    });
    expect(outcomeWith('>= 1.9').fix.status).toBe('safe');
  });
});

describe('a resource with a destroy-time provisioner', () => {
  const outcomeWith = (keys, blocks) =>
    fix(`${IDS}resource "terraform_data" "x" {\n  for_each = ${keys}\n${blocks}}\n`).found[0];
  const provisioner = (command, when = 'when = destroy') =>
    `provisioner "local-exec" {\n${when}\ncommand = ${command}\n}\n`;
  const CONNECTION = 'connection {\nhost = each.key\n}\n';

  test.for([
    ['a local in it', '{ (random_id.a.hex) = "web", (random_id.b.hex) = "db" }', provisioner('each.key')],
    ['each.value in its connection', SET, CONNECTION + provisioner('"echo"')],
  ])('does not get %s', ([, keys, blocks]) => {
    expect(outcomeWith(keys, blocks).attempt.effect).toContain('make a destroy-time provisioner read');
  });

  test('is fixed where the provisioner runs at creation, or reads no key', () => {
    expect(outcomeWith(SET, CONNECTION + provisioner('each.key', '')).fix.status).toBe('safe');
    expect(outcomeWith(SET, `input = each.key\n${provisioner('self.id')}`).fix.status).toBe('safe');
  });
});

test('a trigger on a whole resource stays the same under new keys', () => {
  const trigger = 'resource "terraform_data" "y" {\n  lifecycle { replace_triggered_by = [terraform_data.x] }\n}\n';
  expect(outcomeOf(IDS + REPEATED.replace('var.ids', SET) + trigger).fix.status).toBe('safe');
});

describe('a fix that takes an id to differ from the entries of a variable', () => {
  const outcomeWith = (extra) =>
    fix({
      'main.tf': `variable "extra" { default = ["${extra}"] }\n${IDS}locals {\n  ids = distinct(concat(var.extra, [random_id.a.hex]))\n}\nresource "terraform_data" "x" {\n  count = length(local.ids)\n  input = local.ids[count.index]\n}\n`,
      'terraform.tfstate': stateOf({ 'random_id.a': { hex: 'aaaa' }, 'terraform_data.x[0]': { id: '0' } }),
    }).found[0];

  test('is refused where the state at hand shows them to be the same', () => {
    expect(outcomeWith('aaaa').attempt.effect).toBe('add terraform_data.x[1] with the values in terraform.tfstate');
    expect(outcomeWith('other').fix.status).toBe('safe');
  });

  test('is not refused for a state that is a change behind the code', () => {
    const { found } = fix({
      'main.tf':
        'resource "terraform_data" "a" { input = "k" }\nresource "terraform_data" "x" { count = terraform_data.a.output != null ? 1 : 0 }\n',
      'terraform.tfstate': stateOf({ 'terraform_data.a': { id: 'a', input: null, output: null } }),
    });
    expect(found[0].fix).toMatchObject({ status: 'safe' });
  });
});
