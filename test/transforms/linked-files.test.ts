import { expect, test } from 'vitest';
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
