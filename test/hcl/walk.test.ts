import { expect, test } from 'vitest';
import { textOf } from '../../src/hcl/edits.ts';
import { ancestorsOf, descendants, freeVariables, traversalOf, unwrap } from '../../src/hcl/walk.ts';
import { expressionOf, fileOf } from './samples.ts';

test('walks down in source order, and up from the nearest', () => {
  const file = fileOf('a {\n}\nb = [c]\n');
  const kinds = (nodes) => [...nodes].map((node) => node.kind);
  expect(kinds(descendants(file.body))).toEqual(['body', 'block', 'body', 'attribute', 'tuple', 'variable']);
  expect(kinds(ancestorsOf(file.body, file.all('variable')[0]))).toEqual(['tuple', 'attribute', 'body']);
  expect(ancestorsOf(file.body.blocks[0], file.attribute('b'))).toEqual([]);
});

test('a for binds its names everywhere but in its collection', () => {
  const expression = expressionOf('{ for k, v in v : k => { a = "%{ for x in v }${x}${b}%{ endfor }${x}" } if k }');
  expect(freeVariables(expression).map(textOf)).toEqual(['v', 'b', 'x']);
});

test('reads static traversals only', () => {
  expect(textOf(unwrap(expressionOf('("${(a.b)}")')))).toBe('a.b');
  expect(traversalOf(expressionOf('a.b[0]["k"].1'))).toEqual({ root: 'a', steps: ['b', 0, 'k', 1] });
  for (const text of ['a[b]', 'f().a', 'a[*].b']) expect(traversalOf(expressionOf(text))).toBeUndefined();
});
