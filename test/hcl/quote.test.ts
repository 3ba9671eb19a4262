import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isIdentifier, objectKey, operand, quote } from '../../src/hcl/quote.ts';
import { expressionOf } from './samples.ts';

test('quoted text reads back as itself', () => {
  const unit = fc.oneof(fc.constantFrom(...'$%{}~"\\\n\r\0'), fc.string({ unit: 'grapheme', maxLength: 1 }));
  const readsBack = (text) => expressionOf(quote(text)).value === text.normalize();
  fc.assert(fc.property(fc.string({ unit }), readsBack), { seed: 1, numRuns: 2000 });
});

test('a key is bare where it can be', () => {
  expect(['a-b', 'é', 'for', 'null', '1a', 'a.b', ''].map(objectKey).join(' ')).toBe(
    'a-b é "for" "null" "1a" "a.b" ""',
  );
  expect(isIdentifier('-a')).toBe(false);
});

test.each([
  ['a || b', '&&', '(a || b)'],
  ['a && b', '&&', 'a && b'],
  ['a == b', '&&', 'a == b'],
  ['a - b', '-', '(a - b)'],
  ['a == b', 'unary', '(a == b)'],
  ['a || b', 'condition', 'a || b'],
  ['a ? b : c', 'condition', '(a ? b : c)'],
  ['a[*].b', 'traversal', '(a[*].b)'],
  ['a &&\nb', 'condition', '(a &&\nb)'],
  ['f(\na\n)', 'traversal', 'f(\na\n)'],
  ['<<E\na\nE\n', '==', '(<<E\na\nE\n)'],
])('%j as an operand of %s', (text, context, expected) => {
  expect(operand(expressionOf(text), context)).toBe(expected);
});
