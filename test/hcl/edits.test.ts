import { expect, test } from 'vitest';
import { applyEdits, insertAfter, insertBefore, remove, replace, textWith } from '../../src/hcl/edits.ts';
import { expressionOf, sourceOf } from './samples.ts';

const call = expressionOf('f([a], b)');
const [tuple, b] = call.args;

test('edits address the original, insertions keep their order, and duplicates collapse', () => {
  const edits = [replace(b, 'c'), insertBefore(b, '2'), insertBefore(b, '1'), replace(b, 'c'), remove(tuple.items[0])];
  expect(applyEdits(call.source, edits)).toBe('f([], 21c)');
});

test('textWith ignores edits outside the span', () => {
  expect(textWith(tuple, [insertAfter(tuple.items[0], '.id'), remove(b)])).toBe('[a.id]');
});

test('an overlap throws, as does an edit of another text', () => {
  expect(() => applyEdits(call.source, [remove(tuple), insertAfter(tuple.items[0], 'x')])).toThrow('main.tf:1:5');
  expect(() => applyEdits(sourceOf('something else'), [remove(b)])).toThrow('does not fit');
});
