import { describe, expect, test } from 'vitest';
import { link, sandbox } from '../config/sandbox.ts';
import { fixIn, optionsFor } from '../support/engine.ts';

const NEW = 'terraform_data.a.id';
const OVERRIDABLE = `var.id == null ? ${NEW} : var.id`;

/** Two roots share `main.tf`, and each has its own `local.id`. */
function changedWith(main, [first, second], only = 'static-counts,keep-length', more = {}) {
  const own = (id) => `variable "id" { default = null }\nlocals {\n  id = ${id}\n}\n`;
  const { dir } = sandbox({
    'modules/m/main.tf': `variable "id" { type = string }
resource "terraform_data" "x" {
  count = var.id != "" ? 1 : 0
}
`,
    'envs/a/main.tf': `resource "terraform_data" "a" {}\n${main}\n`,
    'envs/a/own.tf': own(first),
    'envs/b/main.tf': link('../a/main.tf'),
    'envs/b/own.tf': own(second),
    ...more,
  });
  return fixIn(dir, optionsFor(['--only', only])).changed['envs/a/main.tf'];
}

const call = (id, more = '') => `module "m" {\n  source = "../../modules/m"\n  id = ${id}\n${more}}`;
const counted = (count) => `resource "terraform_data" "x" {\n  count = ${count}\n}`;
const USES = [
  ['an argument', call('local.id')],
  ['an argument through a shared local', `locals {\n  outer = local.id\n}\n${call('local.outer')}`],
  ['a test', counted('local.id != "" ? 1 : 0')],
  ['a list', counted('length(compact([local.id]))')],
];

test.each(USES)('%s in a linked file stays where the folders define its value differently', (_, main) => {
  expect(changedWith(main, [NEW, OVERRIDABLE])).toBeUndefined();
});

test.each(USES)('%s in a linked file is answered where they define it alike', (_, main) => {
  expect(changedWith(main, [NEW, NEW])).toBeDefined();
});

test('a difference that the value does not rest on is no obstacle', () => {
  expect(changedWith(call(NEW), [NEW, OVERRIDABLE])).toMatch(/has_id += true/);
});

test.each([
  ['simplify-try', counted('length(try(local.id.rules, {}))'), `{ rules = { a = ${NEW} } }`],
  ['mark-not-null', counted('local.id != null ? 1 : 0'), 'random_id.a.hex'],
])('%s rewrites a linked file only where the folders define the value alike', (transform, block, value) => {
  const main = `resource "random_id" "a" { byte_length = 4 }\n${block}`;
  expect(changedWith(main, [value, value], transform)).toBeDefined();
  expect(changedWith(main, [value, `var.id == null ? ${value} : var.id`], transform)).toBeUndefined();
});

test('a new id is answered although the tags of its resource differ by folder', () => {
  const group = 'resource "aws_security_group" "a" {\n  tags = { Env = local.id }\n}\n';
  expect(changedWith(group + call('aws_security_group.a.id'), ['"dev"', '"prod"'])).toMatch(/has_id += true/);
});

test('hoist-conditions picks by index where another folder may give the collection mixed types', () => {
  const main = `variable "on" { default = false }
resource "terraform_data" "x" {
  for_each = { for k, v in local.id : k => v if var.on }
}`;
  const texts = `{ for name in split(",", ${NEW}) : name => "x" }`;
  expect(changedWith(main, [texts, '{ a = 1, b = "x" }'], 'hoist-conditions')).toContain(
    '[local.id, {}][var.on ? 0 : 1]',
  );
});

test('an argument that another folder overrides gets no answer beside it', () => {
  const override = { 'envs/b/override.tf': 'module "m" {\n  id = coalesce(var.id, "given")\n}\n' };
  expect(changedWith(call(NEW), [NEW, NEW], undefined, override)).toBeUndefined();
});

describe.each([
  ['a', 'b'],
  ['b', 'a'],
])('a call that two folders share, switched off in %s', (reader, other) => {
  const MODULE = `resource "random_id" "queue" {
  for_each    = toset(["jobs", "mail"])
  byte_length = 4
}
resource "terraform_data" "policy" {
  for_each         = toset([for queue in random_id.queue : queue.hex])
  triggers_replace = each.key
}
output "policies" {
  value = { for queue, policy in terraform_data.policy : queue => policy.id }
}
`;
  const callWith = (more) => `module "queues" {\n  source = "../modules/queues"\n${more}}\n`;
  const alarm = (keys) =>
    `resource "terraform_data" "alarm" {\n  for_each = ${keys}\n  triggers_replace = each.key\n}\n`;
  const switched = (isOn) => `locals {\n  enabled = ${isOn}\n}\n`;
  const changed = (read, isOtherOn) => {
    const { dir } = sandbox({
      'modules/queues/main.tf': MODULE,
      'main/main.tf': callWith('') + alarm('module.queues.policies'),
      'a/call.tf': callWith('  count = local.enabled ? 1 : 0\n'),
      'b/call.tf': link('../a/call.tf'),
      [`${reader}/main.tf`]: switched(false) + read,
      [`${other}/main.tf`]: switched(isOtherOn),
    });
    return fixIn(dir, optionsFor(['--only', 'pin-keys'])).changed;
  };

  test.each([true, false])('has its reader there repaired, with the other on: %s', (isOtherOn) => {
    const files = changed(alarm('local.enabled ? module.queues[0].policies : {}'), isOtherOn);
    expect(files[`${reader}/main.tf`]).toContain('triggers_replace = module.queues[0].policies_keys[each.key]');
  });

  test.each([true, false])('keeps the keys that a loop there reads, with the other on: %s', (isOtherOn) => {
    const files = changed('output "names" {\n  value = [for q in module.queues : keys(q.policies)]\n}\n', isOtherOn);
    expect(Object.keys(files)).toEqual(['modules/queues/main.tf']);
    expect(files['modules/queues/main.tf']).not.toContain('policies_keys');
  });
});
