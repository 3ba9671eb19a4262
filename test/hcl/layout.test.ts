import { expect, test } from 'vitest';
import { addAttribute, removeAttribute } from '../../src/hcl/edit-bodies.ts';
import { insertAfter, insertBefore, replace } from '../../src/hcl/edits.ts';
import { rewrite } from '../../src/hcl/layout.ts';
import { fileOf, sourceOf, VALID } from './samples.ts';

function rewritten(text, editsOf) {
  const file = fileOf(text);
  return rewrite(file.source, editsOf(file));
}

const setB = (value) => (file) => [replace(file.attribute('b').value, value)];
const addLong = (file) => addAttribute(file.body.blocks[0], 'long', '1');

test.each(VALID)('no edits leave %j as it is', (text) => {
  expect(rewrite(sourceOf(text), [])).toBe(text);
});

test.each([
  ['{for k,v in[1,-2]:k=>v...if!v}', '{ for k, v in [1, -2] : k => v... if !v }'],
  ['p :: f ( a [ 0 ] . b [ * ] , { } , c - 1 )', 'p::f(a[0].b[*], {}, c - 1)'],
  ['"a  ${ b }%{ if c ~} ${{d=1}.d}%{ endif }"', '"a  ${b}%{if c~} ${ { d = 1 }.d}%{endif}"'],
  ['f({\na = 1 # x\nbcd = 22 # y\ne = [\n1,\n]\n})', 'f({\n  a   = 1  # x\n  bcd = 22 # y\n  e = [\n    1,\n  ]\n})'],
  ['[\n/* a\n     b */\n<<E\n     c  =  1\n E\n]', '[\n  /* a\n     b */\n  <<E\n     c  =  1\n E\n]'],
])('lays out %j as terraform fmt does', (value, expected) => {
  expect(rewritten('b = 0\n', setB(value))).toBe(`b = ${expected}\n`);
});

test.each([
  [
    'widens a column',
    'x {\n  a = 1  # c\n  b = 22 # d\n}\n',
    addLong,
    'x {\n  a    = 1  # c\n  b    = 22 # d\n  long = 1\n}\n',
  ],
  ['narrows a column', 'a   = 1\nbcd = 2\n', (file) => removeAttribute(file.attribute('bcd')), 'a = 1\n'],
  ['splits a column', 'a   = 1\nb   = 2\ncde = 3\n', setB('[\n1\n]'), 'a = 1\nb = [\n  1\n]\ncde = 3\n'],
  ['joins two columns', 'a = 1\nb = [\n]\ncde = 3\n', setB('2'), 'a   = 1\nb   = 2\ncde = 3\n'],
  ['leaves a ragged column', 'x {\n  a = 1\n  bc = 2\n}\n', addLong, 'x {\n  a = 1\n  bc = 2\n  long = 1\n}\n'],
  ['joins a wide column', 'x {\n  a      = 1\n}\n', addLong, 'x {\n  a      = 1\n  long   = 1\n}\n'],
  ['leaves odd spacing', ' a=[ 1 ]  \n  \nb=2   #c\n', setB('1+2'), ' a=[ 1 ]  \n  \nb=1 + 2   #c\n'],
  ['follows tabs', 'x {\n\tb = 1\n}\n', setB('[\n1\n]'), 'x {\n\tb = [\n\t\t1\n\t]\n}\n'],
  ['follows four spaces', 'x {}\ny {\n    a = 1\n}\n', addLong, 'x {\n    long = 1\n}\ny {\n    a = 1\n}\n'],
  [
    'follows the tabs of a distant block',
    'x {}\n\ny {\n\ta = 1\n}\n',
    addLong,
    'x {\n\tlong = 1\n}\n\ny {\n\ta = 1\n}\n',
  ],
  [
    'keeps CRLF in a last block',
    'x {}\r\n\r\ny {\r\n  b = 2\r\n}',
    setB('[\n1\n]'),
    'x {}\r\n\r\ny {\r\n  b = [\r\n    1\r\n  ]\r\n}',
  ],
  ['keeps a mark, CRLF and no final newline', '\ufeffa = 1\r\nb = 2', setB('[\n]'), '\ufeffa = 1\r\nb = [\r\n]'],
  ['follows the nearest line end', 'a = 1\r\nb = 2\nc = 3\r\n', setB('[\n]'), 'a = 1\r\nb = [\n]\nc = 3\r\n'],
  ['gives back what does not parse', 'b = 1\n', setB('[1+'), 'b = [1+\n'],
])('%s', (_name, before, editsOf, after) => {
  expect(rewritten(before, editsOf)).toBe(after);
});

test('indents old lines whose depth changed', () => {
  const wrap = (file) => [insertBefore(file.all('tuple')[0], 'f(\n'), insertAfter(file.all('tuple')[0], ',\n)')];
  expect(rewritten('b = [\n  # c\n  1,\n]\n', wrap)).toBe('b = f(\n  [\n    # c\n    1,\n  ],\n)\n');
});

const BLOCKS = 'x {\n  a = 1\n}\n\ny {\n  b=2\n}\n\nz {\n  c = 3\n}\n';

test('lays out edits to distant blocks, and leaves what lies between', () => {
  const edits = (file) => ['a', 'c'].map((name) => replace(file.attribute(name).value, '[\n1+1\n]'));
  expect(rewritten(BLOCKS, edits)).toBe(BLOCKS.replace(/= [13]/g, '= [\n    1 + 1\n  ]'));
});

test('indents all the blocks between two edits that enclose them', () => {
  const enclose = ({ body }) => [insertBefore(body.blocks[0], 'w {\n'), insertAfter(body.blocks[2], '\n}')];
  expect(rewritten(BLOCKS, enclose)).toBe(`w {\n${BLOCKS.replace(/^(?=.)/gm, '  ')}}\n`);
});
