import { expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { replacing } from '../support/replacing.ts';

const COPY = '{ for k, v in var.m : k => v }';
const repeated = (value) => `resource "terraform_data" "x" {\n  for_each = ${value}\n  input = each.value\n}\n`;

/** Whether the proof accepts a replacement in a library, and so for any value of `var.m`. */
function isProved(type, code, before, after) {
  const { propose, ...transform } = replacing([[before, after]]);
  const transforms = [{ ...transform, prevent: (context) => propose(undefined, context) }];
  const main = `variable "m" { type = ${type} }\nvariable "on" { type = bool }\n${code}`;
  const { changed, problems } = fix(main, { transforms, preventive: true });
  expect(problems).toEqual([]);
  return 'main.tf' in changed;
}

test.for([
  ['map(string)', COPY, 'var.m'],
  ['map(any)', '{ for k, v in var.m : k => v if var.on }', 'var.on ? var.m : {}'],
  ['map(any)', '{ for k, v in var.m : k => v if var.on }', `var.on ? ${COPY} : {}`],
  ['map(number)', `var.on ? {} : (${COPY})`, 'var.on ? {} : var.m'],
  ['any', '{ for k, v in merge(var.m, { a = 1 }) : k => v }', 'merge(var.m, { a = 1 })'],
  ['any', '{ for k, v in merge(var.m...) : k => v }', 'merge(var.m...)'],
  ['any', '{ for k, v in { for e in var.m : e.id => e } : k => v }', '{ for e in var.m : e.id => e }'],
])('for_each over %s takes %s for %s', ([type, before, after]) => {
  expect(isProved(type, repeated(before), before, after)).toBe(true);
});

test.for([
  ['any', COPY, 'var.m'],
  ['list(string)', COPY, 'var.m'],
  ['set(number)', COPY, 'var.m'],
  ['any', '{ for k, v in [for e in var.m : e] : k => v }', '[for e in var.m : e]'],
  ['any', '{ for k, v in(var.on ? var.m : {}) : k => v }', 'var.on ? var.m : {}'],
  ['map(string)', '{ for k, v in var.m : k => v... }', 'var.m'],
  ['map(string)', '{ for k, v in var.m : v => k }', 'var.m'],
  ['map(string)', '{ for k, v in var.m : k => v if v != "" }', 'var.m'],
  ['map(string)', '{ for k, k in var.m : k => k }', 'var.m'],
  ['map(string)', `try(${COPY}, {})`, 'try(var.m, {})'],
  ['map(number)', `var.on ? ${COPY} : { a = "x" }`, 'var.on ? var.m : { a = "x" }'],
])('for_each over %s tells %s from %s', ([type, before, after]) => {
  expect(isProved(type, repeated(before), before, after)).toBe(false);
});

test('hoist-conditions keeps a loop whose value hides its key', () => {
  const variables = 'variable "m" { type = map(string) }\nvariable "on" { type = bool }\n';
  const { changed } = fix(variables + repeated('{ for k, k in var.m : k => k if var.on }'), { preventive: true });
  expect(changed['main.tf']).toContain('var.on ? { for k, k in var.m : k => k } : {}');
});

test('elsewhere a copy is not the map, as its type differs', () => {
  expect(isProved('map(string)', `resource "terraform_data" "x" { input = ${COPY} }\n`, COPY, 'var.m')).toBe(false);
});
