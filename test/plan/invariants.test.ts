import { expect, test } from 'vitest';
import { planOf } from '../support/repository.ts';

const itemsOf = (expression) =>
  planOf(`variable "text" {\n  type = string\n}\nlocals {\n  x = ${expression}\n}\n`).evaluation.top.local('x').items;

test('a call that uses no loop variable is worked out once', () => {
  const [first, second] = itemsOf('[for n in [1, 2] : jsondecode("[1]")]');
  expect(first).toBe(second);
});

test('a call that uses the variable of an outer loop is worked out for each pass', () => {
  const rows = itemsOf('[for word in ["a", "b"] : [for n in [1] : upper(word)]]');
  expect(rows.map(({ items }) => items[0].value)).toEqual(['A', 'B']);
});

test('a call that may fail may do so in every pass', () => {
  const choices = itemsOf('[for n in [1, 2] : try(jsondecode(var.text), n)]');
  expect(choices.map(({ operation }) => operation)).toEqual(['try', 'try']);
});
