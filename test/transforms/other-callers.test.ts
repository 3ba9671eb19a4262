import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fix, fixIn, optionsFor } from '../support/engine.ts';
import { repositoryOf } from '../support/repository.ts';

const PIN_KEYS = optionsFor(['--only', 'pin-keys']);
const PRODUCERS = 'resource "terraform_data" "a" {}\nresource "terraform_data" "b" {}\n';
const IDS = '[terraform_data.a.id, terraform_data.b.id]';
const call = (name, ...lines) => `module "${name}" {\n  source = "../${name}"\n  ${lines.join('\n  ')}\n}\n`;
const repeatedOver = (collection) =>
  `resource "terraform_data" "x" {\n  for_each = ${collection}\n  input    = each.key\n}\n`;

/** Root `b` calls `m` with an argument, and has no instance of it. */
const SWITCHED_OFF = [
  ['count = 0', (argument) => ({ 'b/main.tf': call('m', 'count = 0', argument) })],
  ['an empty for_each', (argument) => ({ 'b/main.tf': call('m', 'for_each = {}', argument) })],
  [
    'a flag',
    (argument) => ({
      'b/main.tf': `variable "on" { default = false }\n${call('m', 'count = var.on ? 1 : 0', argument)}`,
    }),
  ],
  ['a call above', (argument) => ({ 'b/main.tf': call('w', 'count = 0'), 'w/main.tf': call('m', argument) })],
];

describe('pin-keys, when it retypes a variable', () => {
  const taking = (type, collection = 'var.ids', argument = IDS) => ({
    'a/main.tf': PRODUCERS + call('m', `ids = ${argument}`),
    'm/main.tf': repeatedOver(collection),
    'm/variables.tf': `variable "ids" {\n  type = ${type}\n}\n`,
  });
  const SET = taking('set(string)');
  const PART = taking('object({ all = set(string) })', 'var.ids.all', `{ all = ${IDS} }`);

  test.for(SWITCHED_OFF)('rewrites a caller that is switched off by %s', ([, caller]) => {
    const written = (files) => Object.values(fix(files, PIN_KEYS).changed).join('');
    expect(written({ ...SET, ...caller('ids = ["p"]') })).toContain('= { "p" = "p" }');
    expect(written({ ...PART, ...caller('ids = { all = ["p"] }') })).toContain('= { all = { "p" = "p" } }');
  });

  test('lets such a caller still pass null', () => {
    const caller = `variable "ids" { default = null }\n${call('m', 'count = 0', 'ids = var.ids')}`;
    expect(fix({ ...SET, 'b/main.tf': caller }, PIN_KEYS).changed['b/main.tf']).toContain(
      'var.ids == null ? null : { for id in toset(var.ids) : id => id }',
    );
  });

  test('does not take what such a caller gives to an untyped variable for a list', () => {
    const files = {
      ...taking('any', 'var.ids', `toset(${IDS})`),
      'b/main.tf': call('m', 'count = 0', 'ids = { p = "q" }'),
    };
    expect(fix(files, PIN_KEYS).changed).toEqual({});
  });

  test.for([
    ['a root', { 'b/main.tf': PRODUCERS }, 'b'],
    ['another module', { 'b/main.tf': call('n', 'count = 0'), 'n/main.tf': PRODUCERS }, 'n'],
  ])('leaves a declaration that %s links', ([, others, folder]) => {
    for (const files of [SET, PART]) {
      const dir = repositoryOf({ ...files, ...others });
      symlinkSync('../m/variables.tf', join(dir, folder, 'linked.tf'));
      expect(fixIn(dir, PIN_KEYS).changed).toEqual({});
    }
  });

  test('does not mind a link to a file without the variable', () => {
    const dir = repositoryOf({ ...SET, 'm/versions.tf': 'terraform {}\n', 'b/main.tf': PRODUCERS });
    symlinkSync('../m/versions.tf', join(dir, 'b/versions.tf'));
    expect(fixIn(dir, PIN_KEYS).changed['m/variables.tf']).toContain('map(string)');
  });

  test("names the module's tests that use it", () => {
    const setting = (name) => `run "a" {\n  variables {\n    ${name} = ["p"]\n  }\n}\n`;
    const tests = { 'm/tests/a.tftest.hcl': setting('ids'), 'm/b.tftest.hcl': setting('other_ids') };
    for (const files of [SET, PART]) {
      expect(fix({ ...files, ...tests }, PIN_KEYS).taken.flatMap(({ notes }) => notes)).toContain(
        `The module's tests are not rewritten. Give "ids" its new form in tests/a.tftest.hcl.`,
      );
    }
  });
});

describe('pin-keys, beside a switched-off caller that reads', () => {
  const reading = (value) => `${call('m', 'count = 0')}output "all" {\n  value = ${value}\n}\n`;

  test.for([
    ['module.m', false],
    ['one(module.m)', false],
    ['module.m[*]', false],
    ['try(module.m[0], null)', false],
    ['[for each in module.m : each]', false],
    ['module.m[*].ids', true],
    ['try(module.m[0].ids, [])', true],
    ['[for one in module.m : one.ids]', true],
    ['length(module.m)', true],
  ])('%s, adds an output: %s', ([value, adds]) => {
    const { changed } = fix(
      {
        'a/main.tf': call('m') + repeatedOver('toset(module.m.ids)'),
        'b/main.tf': reading(value),
        'm/main.tf': `${PRODUCERS}output "ids" {\n  value = ${IDS}\n}\n`,
      },
      PIN_KEYS,
    );
    expect(Object.keys(changed)).toEqual(adds ? ['a/main.tf', 'm/main.tf'] : ['a/main.tf']);
  });

  test.for([
    ['module.m', []],
    ['module.m[*].names', []],
    ['try(module.m[0].names, {})', ['a/main.tf', 'b/main.tf', 'm/main.tf']],
    ['length(module.m)', ['a/main.tf', 'm/main.tf']],
  ])('%s, re-keys an output in %j', ([value, paths]) => {
    const { changed } = fix(
      {
        'a/main.tf': call('m') + repeatedOver('module.m.names'),
        'b/main.tf': reading(value),
        'm/main.tf': `${PRODUCERS}output "names" {\n  value = { (terraform_data.a.id) = "a" }\n}\n`,
      },
      PIN_KEYS,
    );
    expect(Object.keys(changed)).toEqual(paths);
  });
});

describe.for(SWITCHED_OFF)('simplify-try, beside a caller that is switched off by %s', ([, caller]) => {
  test.for([
    ['"none"', undefined],
    ['null', 'lookup(merge({}, var.cfg), "rules", {})'],
    ['{}', 'lookup(var.cfg, "rules", {})'],
  ])('and passes %s', ([value, expected]) => {
    const files = {
      'a/main.tf': PRODUCERS + call('m', 'cfg = { rules = { k = terraform_data.a.id } }'),
      'm/main.tf': repeatedOver('try(var.cfg.rules, {})'),
      'm/variables.tf': 'variable "cfg" {\n  type = any\n}\n',
      ...caller(`cfg = ${value}`),
    };
    expect(fix(files, optionsFor(['--only', 'simplify-try'])).changed).toEqual(
      expected ? { 'm/main.tf': repeatedOver(expected) } : {},
    );
  });
});

test.for([
  [true, false],
  [false, true],
])('hoist-conditions, beside a caller that is off and whose switch has sensitive = %s', ([sensitive, isFixed]) => {
  const files = {
    'm/main.tf': `variable "names" {}\nvariable "on" {}\n${repeatedOver('{ for name in var.names : name => 1 if var.on }')}`,
    'a/main.tf': PRODUCERS + call('m', 'names = split(",", terraform_data.a.id)', 'on = false'),
    'b/main.tf': `variable "token" {\n  default = "x"\n  sensitive = ${sensitive}\n}\n${call('m', 'count = 0', 'names = []', 'on = var.token != ""')}`,
  };
  expect('m/main.tf' in fix(files, optionsFor(['--only', 'hoist-conditions'])).changed).toBe(isFixed);
});
