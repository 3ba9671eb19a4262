import { expect, test } from 'vitest';
import { textOf } from '../../src/hcl/edits.ts';
import { parseJson, parseJsonExpression, parseJsonTemplate } from '../../src/hcl/json.ts';
import { freeVariables } from '../../src/hcl/walk.ts';
import { sourceOf, syntaxErrorOf } from './samples.ts';

const jsonOf = (text) => parseJson(sourceOf(text));

test('keeps repeated keys, values and ranges', () => {
  const { items } = jsonOf('\ufeff{ "a": [-1.5e1, true, null, "${b}\\n"],\r\n "a": {} }');
  expect(items.map(textOf)).toEqual(['"a": [-1.5e1, true, null, "${b}\\n"]', '"a": {}']);
  expect(items[0].value.items.map((item) => item.value)).toEqual([-15, true, null, '${b}\n']);
});

test.each([
  ['', 0],
  ['[1,]', 3],
  ['{"a":1,}', 7],
  ['{"a" 1}', 5],
  ['[01]', 2],
  ['["a\nb"]', 1],
  ['"\\x"', 1],
  [' {"a": 1', 1],
  ['1 2', 2],
])('locates the fault in %j', (text, offset) => {
  expect(syntaxErrorOf(() => jsonOf(text)).span.start).toBe(offset);
});

test('refuses deep nesting', () => {
  expect(syntaxErrorOf(() => jsonOf('['.repeat(50_000))).summary).toBe('Nested too deeply');
});

test('places what a string holds in the JSON source, past its escapes', () => {
  const [template, expression, broken] = jsonOf(
    '["\\u00e9\\n${[for x in f(\\"a\\", one) : x]}", "list(two)", "\\t${a b}"]',
  ).items;
  expect(freeVariables(parseJsonTemplate(template)).map(textOf)).toEqual(['one']);
  expect(textOf(parseJsonTemplate(template).parts[1].valueName)).toBe('x');
  expect(parseJsonExpression(expression).args.map(textOf)).toEqual(['two']);
  expect(textOf(syntaxErrorOf(() => parseJsonTemplate(broken)).span)).toBe('b');
});
