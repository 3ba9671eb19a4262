import { describe, expect, test } from 'vitest';
import { commentsOf, commentsWithin } from '../../src/hcl/comments.ts';
import {
  addAttribute,
  addBlockAfter,
  addBlockBefore,
  appendBlock,
  removeAttribute,
} from '../../src/hcl/edit-bodies.ts';
import { appendItem, removeItems, tupleToObject } from '../../src/hcl/edit-items.ts';
import { replace } from '../../src/hcl/edits.ts';
import { rewrite } from '../../src/hcl/layout.ts';
import { fileOf } from './samples.ts';

const block = (file) => file.body.blocks[0];
const value = (file) => file.attribute('v').value;

/** Each case also runs with CRLF and a byte order mark. */
function cases(editsOf, table) {
  test.each(table)('%j', (before, after, ...options) => {
    for (const save of [
      (text) => text,
      (text) => (before.includes('\n') ? `\ufeff${text.replaceAll('\n', '\r\n')}` : text),
    ]) {
      const file = fileOf(save(before));
      expect(rewrite(file.source, editsOf(file, ...options))).toBe(save(after));
    }
  });
}

describe('addAttribute', () => {
  const add = (file, { after, ...options } = {}) =>
    addAttribute(block(file), 'n', '1', { ...options, after: file.attribute(after) });
  cases(add, [
    ['x {}\n', 'x {\n  n = 1\n}\n', { separate: true }],
    ['x { ab = 2 } # c\n', 'x {\n  ab = 2\n  n  = 1\n} # c\n', { after: 'ab' }],
    ['x {\n  a = 2 # c\n  b = 3\n}\n', 'x {\n  a = 2 # c\n  n = 1\n  b = 3\n}\n', { after: 'a' }],
    ['x {\n  a = 2\n}\n', 'x {\n  a = 2\n\n  # c\n  // d\n  n = 1\n}\n', { separate: true, comment: 'c\n// d' }],
  ]);
});

describe('removeAttribute', () => {
  cases(
    (file, options) => removeAttribute(file.attribute('v'), options),
    [
      ['x { v = 1 }\n', 'x {}\n'],
      ['x {\n  a = 1\n\n  v = [\n  ] # c\n}\n', 'x {\n  a = 1\n}\n'],
      ['x { # c\n  v = 1\n\n  a = 1\n}\n', 'x { # c\n  a = 1\n}\n'],
      ['a = 1\n\nv = 1\n\nb = 1\n', 'a = 1\n\nb = 1\n'],
      ['# c\nv = 1\n\na = 1\n', '# c\n\na = 1\n'],
      ['# c\nv = 1\n\na = 1\n', 'a = 1\n', { withComments: true }],
    ],
  );
});

describe('several edits of one body', () => {
  const swap = (file) => [
    ...removeAttribute(file.attribute('v')),
    ...addAttribute(block(file), 'a', '1', { separate: true }),
    ...addAttribute(block(file), 'b', '2'),
  ];
  cases(swap, [
    ['x { v = 1 }\n', 'x {\n  a = 1\n  b = 2\n}\n'],
    ['x {\n  c = 1\n\n  v = 1\n}\n', 'x {\n  c = 1\n\n  a = 1\n  b = 2\n}\n'],
  ]);
});

describe('removeItems', () => {
  const remove = (file, ...indexes) =>
    removeItems(
      value(file),
      indexes.map((index) => (value(file).items ?? value(file).args)[index]),
    );
  cases(remove, [
    ['v = [a, b, c]', 'v = [b]', 0, 2],
    ['v = [a,b,c]', 'v = [a,c]', 1],
    ['v = f(a, b...)', 'v = f(a)', 1],
    ['v = { a = 1, b = 2 }', 'v = { a = 1 }', 1],
    ['v = [\n  # c\n  a, # d\n  b, # e\n]', 'v = [\n  b, # e\n]', 0],
    ['v = [\n  a, b, # c\n  d\n]', 'v = [\n  a,\n  d\n]', 1],
    ['v = [\n  a\n  , b\n]', 'v = [\n  a\n]', 1],
    ['v = {\n  a = 1\n\n  b = 2\n\n  c = 3\n}', 'v = {\n  a = 1\n}', 1, 2],
    ['v = [\n  a, # c\n  b,\n]', 'v = []', 0, 1],
    ['v = [ # c\n  a,\n]', 'v = [ # c\n]', 0],
  ]);
});

describe('appendItem', () => {
  cases(
    (file, text = 'n') => appendItem(value(file), text),
    [
      ['v = []', 'v = [n]'],
      ['v = f(a)', 'v = f(a, n)'],
      ['v = [\n  a # c\n]', 'v = [\n  a, # c\n  n, # d\n]', 'n # d'],
      ['v = [\n  <<E\nE\n]', 'v = [\n  <<E\nE\n  ,\n  n,\n]'],
      ['v = {}', 'v = {\n  n = 1\n}', 'n = 1'],
      ['v = { a = 1 }', 'v = { a = 1, n = 1 }', 'n = 1'],
      ['v = {\n  ab = 1\n}', 'v = {\n  ab = 1\n  n  = 1\n}', 'n = 1'],
    ],
  );
});

describe('tupleToObject', () => {
  const convert = (file) => [...tupleToObject(value(file), ['k', 'key']), replace(value(file).items[0], 'z')];
  cases(convert, [
    ['v = [a, b]', 'v = { k = z, key = b }'],
    ['v = [\n  # c\n  a, # d\n  b,\n]', 'v = {\n  # c\n  k   = z # d\n  key = b\n}'],
    ['v = [\n  a\n  , b ?\n  c : d\n]', 'v = {\n  k = z\n  key = (b ?\n  c : d)\n}'],
  ]);
});

describe('blocks', () => {
  cases(
    (file) => addBlockAfter(block(file), 'n {\n}\n'),
    [
      ['x {} # c\n\ny {}\n', 'x {} # c\n\nn {\n}\n\ny {}\n'],
      ['x {}\ny {}\n', 'x {}\n\nn {\n}\n\ny {}\n'],
      ['x {}', 'x {}\n\nn {\n}'],
    ],
  );
  cases(
    (file) => addBlockBefore(block(file), 'n {}'),
    [
      ['# c\nx {}\n', 'n {}\n\n# c\nx {}\n'],
      ['# c\n\n/* d */ x {}\n', '# c\n\nn {}\n\n/* d */ x {}\n'],
    ],
  );
  cases(
    (file) => [...appendBlock(file.source, 'm {}'), ...appendBlock(file.source, 'n {}')],
    [
      ['', 'm {}\n\nn {}\n'],
      ['x {}\n\n', 'x {}\n\nm {}\n\nn {}\n'],
      ['x {} # c', 'x {} # c\n\nm {}\n\nn {}'],
    ],
  );
});

test('tells whose comment is whose', () => {
  const tuple = value(
    fileOf('v = [ # open\n  # far\n\n  # one\n  /* two\n  */\n  a, /* next */ b, // three\n  "# no"\n]'),
  );
  expect(tuple.items.map(commentsOf)).toEqual([
    { leading: ['# one', '/* two\n  */'], trailing: undefined },
    { leading: [], trailing: '// three' },
    { leading: [], trailing: undefined },
  ]);
  expect(commentsWithin(tuple)).toEqual(['# open', '# far', '# one', '/* two\n  */', '/* next */', '// three']);
});
