import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../src/hcl/edits.ts';
import { lexemesOf } from '../../src/hcl/lexemes.ts';
import { parseTemplate } from '../../src/hcl/parser.ts';
import { lineText, positionOf } from '../../src/hcl/position.ts';
import { childrenOf, descendants } from '../../src/hcl/walk.ts';
import { expressionOf, fileOf, INVALID, sourceOf, syntaxErrorOf, VALID } from './samples.ts';

function shape(node) {
  const children = childrenOf(node).map(shape);
  if (node.kind === 'literal') return JSON.stringify(node.value);
  if (children.length === 0) return textOf(node);
  return `(${node.operator ?? node.name ?? node.kind} ${children.join(' ')})`;
}

test.each([
  ['a || b && c == d < e + f * g', '(|| a (&& b (== c (< d (+ e (* f g))))))'],
  ['a - b - c', '(- (- a b) c)'],
  ['a-b', 'a-b'],
  ['-a.b * !c', '(* (- (b a)) (! c))'],
  ['a ? b : c ? d : e', '(conditional a b (conditional c d e))'],
  ['a.0.b', '(b (index a 0))'],
  ['a.*.b[0]', '(index (splat a (b .*)) 0)'],
  ['a[*].b[0]', '(splat a (index (b [*]) 0))'],
  ['p::q::f(a)', '(p::q::f a)'],
  [
    '{ a = 1, (b) : null, true = 2 }',
    '(object (object-item "a" 1) (object-item (parentheses b) null) (object-item "true" 2))',
  ],
  ['"${a}"', '(template-wrap a)'],
  ['" ${~ a}"', '(template "" a)'],
  ['"a %{~ if b ~} c%{ else }d%{ endif }"', '(template "a" (template-if b (template "c") (template "d")))'],
  ['"e\u0301"', '"\u00e9"'],
  ['<<-E\n    a\n  ${b}\n  E\n', '(template "  a\\n" b "\\n")'],
  ['<<-E\n  a\n${b}\nE\n', '(template "  a\\n" b "\\n")'],
])('reads %j', (text, expected) => {
  expect(shape(expressionOf(text))).toBe(expected);
});

test('a bare template has no backslash escapes', () => {
  expect(shape(parseTemplate(sourceOf('"a\\n${b ~}\n$${c}')))).toBe('(template "\\"a\\\\n" b "${c}")');
});

test('gives the ranges of blocks, attributes and comments', () => {
  const file = fileOf('# one\r\na "b" c { d = f(1) /* two */ } // three');
  const [block] = file.body.blocks;
  expect(block.labels).toEqual(['b', 'c']);
  expect(textOf(block.body)).toBe('{ d = f(1) /* two */ }');
  expect(textOf(file.attribute('d'))).toBe('d = f(1)');
  expect(file.comments.map(textOf)).toEqual(['# one', '/* two */', '// three']);
});

test.each([
  ['a {\n  b {\n  }\n', 'Unclosed block', 1, 3],
  ['a = [\n  1,\n', 'Unclosed bracket', 1, 5],
  ['a = 1\na = 2', 'Attribute redefined', 2, 1],
  ['\ufeffa = "👩‍👩‍👧e\u0301" ?? 1', 'Invalid expression', 1, 11],
])('locates the fault in %j', (text, summary, line, column) => {
  const error = syntaxErrorOf(() => fileOf(text));
  expect(error.summary).toBe(summary);
  expect(positionOf(error.span.source, error.span.start)).toEqual({ line, column });
});

test('counts columns in clusters on a long line, and reads lines', () => {
  const source = sourceOf(`\ufeffa\r\n${'👩‍👩‍👧x'.repeat(500)}`);
  expect(positionOf(source, source.text.length)).toEqual({ line: 2, column: 1001 });
  expect([lineText(source, 1), lineText(source, 3)]).toEqual(['a', '']);
});

describe('limits', () => {
  test.each(['(', '[', '{a=', 'f(', '"${', '!', 'b?', 'b[', 'b[*]', '[for b in '])('refuses %j nested', (opening) => {
    const text = opening === 'b[*]' ? `b${'[*]'.repeat(50_000)}` : opening.repeat(50_000);
    expect(syntaxErrorOf(() => expressionOf(text)).summary).toBe('Nested too deeply');
  });

  test('refuses nested blocks and directives', () => {
    expect(syntaxErrorOf(() => fileOf('a {\n'.repeat(50_000))).summary).toBe('Nested too deeply');
    expect(syntaxErrorOf(() => expressionOf(`"${'%{if a}'.repeat(50_000)}"`)).summary).toBe('Nested too deeply');
  });

  test.each([' + a', '.a', '[0]', ' ? a : a'])('takes a long chain of %j, and refuses a longer one', (link) => {
    expect(expressionOf(`a${link.repeat(900)}`).end).toBe(1 + link.length * 900);
    expect(syntaxErrorOf(() => expressionOf(`a${link.repeat(50_000)}`)).summary).toBe('Expression too long');
  });

  test('adds up chains inside chains, and not those side by side', () => {
    const chain = ' + a'.repeat(600);
    expect(syntaxErrorOf(() => expressionOf(`(a${chain})${chain}`)).summary).toBe('Expression too long');
    expect(expressionOf(`[a${chain}, a${chain}]`).items).toHaveLength(2);
  });
});

test('any text parses into nested ranges that cover it, or gives a located error', () => {
  const mutated = fc
    .tuple(fc.constantFrom(...VALID, ...INVALID), fc.nat(80), fc.nat(2), fc.string({ maxLength: 2 }))
    .map(([text, at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed));
  const holds = (text) => {
    const span = syntaxErrorOf(() => fileOf(text))?.span;
    if (span) return span.start >= 0 && span.start <= span.end && span.end <= text.length;
    const { body, source } = fileOf(text);
    const visible = (printed) => printed.replace(/^\ufeff|[ \t]/g, '');
    const nests = (node) => childrenOf(node).every((child) => node.start <= child.start && child.end <= node.end);
    return [...descendants(body)].every(nests) && visible(lexemesOf(source).map(textOf).join('')) === visible(text);
  };
  fc.assert(fc.property(fc.oneof(mutated, fc.string({ unit: 'binary' })), holds), { seed: 1, numRuns: 3000 });
});
