import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outlineFile, skimmedTraversals } from '../../src/hcl/outline/lazy-tree.ts';
import { parses } from '../../src/hcl/parser.ts';
import { FIXTURES, filesIn } from '../support/fixtures.ts';
import { outlineFault, PIECES } from './outline-fault.ts';
import { INVALID, sourceOf, VALID } from './samples.ts';

const isSkimmed = (text) => outlineFile(sourceOf(text)) !== undefined;
const traversalsIn = (value) =>
  skimmedTraversals(outlineFile(sourceOf(`x = ${value}\n`)).body.attributes.get('x'))
    ?.map(({ root, steps }) => [root, ...steps].join('.'))
    .join(' ');

const REFERENCES = [
  ['a.b[0]["c"].d + -e * !f', 'a.b.0.c.d e f'],
  ['a[b.c].d[e]', 'a b.c e'],
  ['[a.b[*].c[d], e.*.f.0]', 'a.b d e'],
  ['f(a, g (b)...).c ? true.d : [null, nulls, false-y]', 'a b nulls false-y'],
  ['[[for a in a : a.b[ab] if c], a]', 'a ab c a'],
  ['{ for k, v in a : k => [for w in v : [k, w, b]]... if w }', 'a b w'],
  ['{ a = b, c : d, (e) = 1, f.g = 2, "${h}" = 3\n null = 4 }', 'b d e f.g h'],
  ['"é😀 ${a} $${b} %%{c} \\"${~ "${d.e}" ~}"', 'a d.e'],
  ['<<-E\n  ${a} "b" # ${c /* d */}\n  $${e} \\\n  EE\n  E', 'a c'],
  ['[ # a\n b, // c\n /* d */ e ]', 'b e'],
];
const ONLY_PARSED_REFERENCES = ['(a).b', '"${a}".b', 'a.0', 'a .b', 'a[ 0]', 'a[(0)]', 'a[1.5]', 'a["é"]', 'a["\\n"]'];
const ORDINARY = [
  ...[...REFERENCES.map(([value]) => value), ...ONLY_PARSED_REFERENCES].map((value) => `x = ${value}\n`),
  '# é\nresource "a_b" c { # d\n  count = var.e\n  f {\n    count = local.g\n  }\n  f { h = 1 }\n} // i',
  'a {\n  provider = b.c\n  when = var.d\n  lifecycle {\n    ignore_changes = [e, f_g]\n  }\n}\n',
  'a {\n  dynamic "b_c" {\n    for_each = b_c.d\n    content { e = b_c.value }\n  }\n}\n',
];

test.each(REFERENCES)('finds the free references in %j without parsing', (value, expected) => {
  expect(traversalsIn(value)).toBe(expected);
});

test.each(ONLY_PARSED_REFERENCES)('leaves the references in %j to the parser', (value) => {
  expect(traversalsIn(value)).toBeUndefined();
});

test.each(ORDINARY)('skims %j, with either line end and a byte order mark', (text) => {
  for (const variant of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    expect(isSkimmed(variant)).toBe(true);
    expect(outlineFault(variant)).toBeUndefined();
  }
});

test('agrees with the parser on its samples', () => {
  expect(VALID.filter(outlineFault)).toEqual([]);
  expect(INVALID.filter(isSkimmed)).toEqual([]);
});

test('skims nearly all fixtures, and agrees with the parser on them', () => {
  const files = Object.entries(filesIn(FIXTURES)).filter(([path]) => path.endsWith('.tf'));
  expect(files.filter(([, text]) => outlineFault(text)).map(([path]) => path)).toEqual([]);
  expect(files.filter(([, text]) => isSkimmed(text)).length / files.length).toBeGreaterThan(0.95);
});

test('agrees with the parser on mutated texts', () => {
  const edit = fc.tuple(fc.nat(200), fc.nat(2), fc.constantFrom('', ...PIECES));
  const apply = (text, [at, removed, added]) => [...text].toSpliced(at % (text.length + 1), removed, added).join('');
  const original = fc.oneof(...[ORDINARY, VALID, INVALID].map((texts) => fc.constantFrom(...texts)));
  const mutated = fc
    .tuple(original, fc.array(edit, { minLength: 1, maxLength: 2 }))
    .map(([text, edits]) => edits.reduce(apply, text));
  const texts = fc.sample(mutated, { seed: 1, numRuns: 40_000 });
  expect(texts.filter(outlineFault)).toEqual([]);
  expect(texts.filter(isSkimmed).length).toBeGreaterThan(1000);
});

test('a tree outlasts the skimming of other files, and takes nothing from them', () => {
  const file = outlineFile(sourceOf('a { b = c.d } # e'));
  expect(isSkimmed('x = [for c in y : "long and never closed')).toBe(false);
  expect(traversalsIn('c')).toBe('c');
  expect(skimmedTraversals(file.body.blocks[0])).toEqual([{ root: 'c', steps: ['d'] }]);
  expect(file.body.blocks[0].body.attributes.get('b').value.name).toBe('d');
  expect(file.comments).toMatchObject([{ start: 14, end: 17 }]);
});

test('copies of a file have trees of their own, and a file that is only as long is no copy', () => {
  const [first, copy, other] = [
    { path: '/a/main.tf', text: 'x = b.c # d' },
    { path: '/b/main.tf', text: 'x = b.c # d' },
    { path: '/c/main.tf', text: 'xy = ef[0] ' },
  ];
  for (const source of [first, copy]) {
    const { body, comments } = outlineFile(source);
    expect(body.attributes.get('x').value.source).toBe(source);
    expect(comments).toEqual([{ source, start: 8, end: 11 }]);
  }
  expect(skimmedTraversals(outlineFile(other).body.attributes.get('xy'))).toEqual([{ root: 'ef', steps: [0] }]);
  expect(outlineFile({ path: '/d/main.tf', text: 'x = b.c ( d' })).toBeUndefined();
});

describe('limits', () => {
  /** Growing a text until it is no longer skimmed finds the skimmer's limits, whatever they are. */
  function largestSkimmed(textAt) {
    let size = 1;
    while (size < 2000 && isSkimmed(textAt(size + 1))) size++;
    return size;
  }

  const NESTINGS = ['(@)', '[@]', '{a=@}', '{(@)=a}', 'f(@)', '"${@}"', '!@', 'a?@:a', 'a[@]', '[for a in @:a]'];
  const STEPS = ['.a', '[0]', '[a]', '[*]', '.*[0]'];
  const LINKS = ['+a', '?a:a'];
  const nested = (pattern, depth) => {
    const [opening, closing] = pattern.split('@');
    return `x = ${opening.repeat(depth)}a${closing.repeat(depth)}\n`;
  };
  const expectSoundAtLimit = (textAt) => {
    const text = textAt(largestSkimmed(textAt));
    expect(isSkimmed(text)).toBe(true);
    expect(outlineFault(text)).toBeUndefined();
  };

  test.each([...NESTINGS, ...[...STEPS, ...LINKS].map((link) => `@${link}`)])('of %j repeated', (pattern) => {
    expectSoundAtLimit((depth) => nested(pattern, depth));
    expect(parses(sourceOf(nested(pattern, 20_000)))).toBe(false);
  });

  test('of nested blocks', () => {
    const blocks = (depth) => 'a {\n'.repeat(depth) + '}\n'.repeat(depth);
    expectSoundAtLimit(blocks);
    expect(parses(sourceOf(blocks(20_000)))).toBe(false);
  });

  test.each(STEPS.flatMap((step) => LINKS.map((link) => [step, link])))('of %j and %j at every level', (step, link) => {
    const steps = step.repeat(largestSkimmed((count) => `x = (a)${step.repeat(count)}`));
    const links = link.repeat(largestSkimmed((count) => `x = a${link.repeat(count)}`));
    expectSoundAtLimit((depth) => nested(`(@)${steps}${links}`, depth));
  });

  test.each([
    ['items', (size) => 'a{}\n'.repeat(size / 4)],
    ['references', (size) => `x=[${'a,'.repeat(size / 2 - 2)}]`],
    ['comments', (size) => '#\n'.repeat(size / 2)],
  ])('has room for the %s of the longest text', (_, textAt) => {
    const { body, comments } = outlineFile(sourceOf(textAt(2 ** 19)));
    const x = body.attributes.get('x');
    const last = x ? skimmedTraversals(x).at(-1).root : (body.blocks.at(-1) ?? comments.at(-1)).end;
    expect(last).toBe(x ? 'a' : 2 ** 19 - 1);
    expect(isSkimmed(`${textAt(2 ** 19)}\n`)).toBe(false);
  });

  test('finds a repeated argument in a long body', () => {
    const lines = Array.from({ length: 3000 }, (_, nth) => `a${nth} = 1\n`).join('');
    expect([parses(sourceOf(lines)), parses(sourceOf(`${lines}a2999 = 1\n`))]).toEqual([true, false]);
  });
});
