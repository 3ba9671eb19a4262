import { describe, expect, test } from 'vitest';
import { EvaluationError } from '../../../src/plan/evaluation-error.ts';
import { unfold } from '../../../src/plan/trace.ts';
import { fingerprint } from '../../../src/plan/values/fingerprint.ts';
import { term } from '../../../src/plan/values/pending.ts';
import { ANY, listOf, mapOf, NUMBER, STRING, setOf, UNSEEN } from '../../../src/plan/values/types.ts';
import { holdsUnknown, text } from '../../../src/plan/values/value.ts';
import { evaluator } from './evaluator.ts';

const unknown = (type) => ({ kind: 'unknown', type, certain: true, trace: { from: [] } });
const VALUES = {
  a: term('a', [], STRING, { identifier: true, prefix: 'arn:' }),
  b: term('b', [], STRING, { identifier: true }),
  s: term('s', [], STRING),
  t: term('t', [], STRING),
  n: term('n', [], NUMBER),
  xs: term('xs', [], listOf(STRING)),
  set: term('set', [], setOf(STRING)),
  map: term('map', [], mapOf(STRING)),
  any: term('any', []),
  record: term('record', [], UNSEEN, { record: true, notNull: true, member: (key) => text(`${key.value}!`) }),
  u: unknown(STRING),
  unseen: unknown(UNSEEN),
  untyped: unknown(ANY),
};
const value = (source) => evaluator()(source, VALUES);

describe('functions of terms', () => {
  test.each([
    ['format("%s", a)', 'a'],
    ['format("%s/%v-%d", s, a, n)', '"${s}/${a}-${n}"'],
    ['format("%s-%03d", a, 7)', '"${a}-007"'],
    ['join("/", [a, "x", s])', '"${a}/x/${s}"'],
    ['formatlist("%s/*", [a, b])', 'tolist(["${a}/*", "${b}/*"])'],
    ['formatlist("%s/*", toset([a, b]))', 'tolist([for x in toset([b, a]) : "${x}/*"])'],
    ['coalesce(null, "", a, s)', 'a'],
    ['coalesce("", s, null, "d", "e")', 'coalesce(s, "d")'],
    ['coalescelist([], [s], xs)', '[s]'],
    ['compact([a, "", "x${s}", null])', 'tolist([a, "x${s}"])'],
    ['distinct([a, b, a])', 'tolist([a, b])'],
    ['sort([b, a])', 'tolist(toset([a, b]))'],
    ['keys({ (a) = 1, (b) = 2 })', '[for x in toset([b, a]) : x]'],
    ['zipmap(keys({ (a) = 1, (b) = 2 }), values({ (a) = 1, (b) = 2 }))', '{ (a) = 1, (b) = 2 }'],
    ['zipmap(["k", "l"], xs)', 'tomap({ k = xs[0], l = xs[1] })'],
    ['merge({ (a) = 1 }, { (b) = 2, (a) = 3 })', '{ (a) = 3, (b) = 2 }'],
    ['merge(map, { k = s }).k', 's'],
    ['lookup(merge(map, { k = s }), "k", "d")', 's'],
    ['lookup({ (a) = 1 }, a, 2)', '1'],
    ['lookup({ (a) = 1 }, b, 2)', '2'],
    ['lookup(record, "name", "d")', '"name!"'],
    ['flatten([[a], [[s]], record])', '[a, s, record]'],
    ['flatten([for x in toset([a, b]) : [x]])', '[for x in toset([a, b]) : x]'],
    ['concat([], tolist(toset([a, b])))', '[for x in toset([a, b]) : x]'],
    ['element([s, t], 3)', 't'],
    ['element(tolist(toset([a, b])), 2)', 'tolist(toset([a, b]))[0]'],
    ['slice([a, s, t], 1, 2)', '[s]'],
    ['reverse([s, t])', '[t, s]'],
    ['chunklist([s, t], 1)', 'tolist([tolist([s]), tolist([t])])'],
    ['one(toset([s]))', 's'],
    ['setproduct([s], [t])', 'tolist([[s, t]])'],
    ['setunion([a], [b], [a])', 'toset([a, b])'],
    ['setsubtract([a, b], [a])', 'toset([b])'],
    ['setintersection([a, b], [a])', 'toset([a])'],
    ['[contains([s, a], a), contains([a], b), index([a, b], b)]', '[true, false, 1]'],
    ['[alltrue([s == t, false]), anytrue([s == t, true])]', '[false, true]'],
    ['[length(cidrsubnets(s, 1, 2)), length(toset([md5(a), md5(b)])), length(a) > 0]', '[2, 2, true]'],
    ['[startswith(a, "arn"), startswith(a, "x"), endswith("${s}.x", ".x")]', '[true, false, true]'],
    ['jsonencode({ k = [s] })', 'jsonencode(tomap({ k = tolist([s]) }))'],
    ['[jsonencode({ k = s }) != "", length(toset([jsonencode([a]), jsonencode([b])]))]', '[true, 2]'],
    ['core::lower(s)', 'lower(s)'],
  ])('%s is %s', (source, same) => {
    expect(fingerprint(value(source))).toBe(fingerprint(value(same)));
  });

  test.each([
    ['format("%v", s)', 's'],
    ['format("%v", n)', 'tostring(n)'],
    ['format("%d", s)', 's'],
    ['format("%5s", a)', 'format("%6s", a)'],
    ['join(",", toset([a, b]))', '"${a},${b}"'],
    ['join(",", toset([a, b]))', '"${b},${a}"'],
    ['coalesce(s, "d")', 'coalesce(s, "e")'],
    ['element(xs, 1)', 'xs[1]'],
    ['lookup(map, "k", "d")', 'map.k'],
    ['merge(map, { k = 1 })', 'merge({ k = 1 }, map)'],
    ['reverse(sort([a, b]))', 'sort([a, b])'],
    ['concat(sort([a, b]), ["x"])', '[a, b, "x"]'],
    ['concat(sort([a, b]), sort([a, b]))', 'flatten([for x in sort([a, b]) : [x, x]])'],
    ['zipmap(["k", "l"], sort([a, b]))', 'tomap({ k = a, l = b })'],
    ['cidrsubnets(s, 1, 2)[1]', 'cidrsubnets(s, 2, 2)[1]'],
    ['templatefile("/outside/a", {})', 'templatefile("/outside/b", {})'],
  ])('%s may differ from %s', (source, other) => {
    expect(fingerprint(value(source))).not.toBe(fingerprint(value(other)));
  });

  test.each([
    'length(compact([s]))',
    'length(distinct([s, t]))',
    'length(tolist(toset([s, t])))',
    'length(flatten([toset([s, t])]))',
    'length(flatten([any]))',
    'length(formatlist("%s", any))',
    'length(merge({ (s) = 1 }, { k = 2 }))',
    'length(zipmap([s, t], [1, 2]))',
    'length(setsubtract([s], ["x"]))',
    'length(merge(map, { k = u }))',
    'keys(merge(map, { k = u }))',
    'length(concat(xs, [u]))',
    'length(flatten([any, [u]]))',
    'contains([s], "x")',
    'index([s, "x"], "x")',
    'lookup({ k = 1 }, s, 2)',
    'merge({ k = "1" }, map).k',
    'slice(sort([a, b]), 0, 1)[0]',
    'startswith(a, "arn:aws")',
    'parseint("ffffffffffffffffff", 16)',
    'format("%.1f", 0.25)',
    'base64gzip("a")',
    'file("/outside/a")',
    'fileexists("~/a")',
    'plantimestamp()',
    'provider::aws::arn_parse(a)',
  ])('%s is a term', (source) => {
    expect(value(source).kind).toBe('opaque');
  });

  test.each([
    ['coalesce(u, s)', true],
    ['merge(map, { k = u }).k', true],
    ['length(toset([s, u]))', true],
    ['flatten([any, untyped])', true],
    ['length(unseen)', true],
    ['provider::aws::arn_parse(u)', true],
    ['coalesce(s, u)', false],
    ['merge({ k = u }, map).k', false],
    ['lookup(map, "k", u)', false],
    ['lookup({ k = u }, s, "d")', false],
    ['contains([s, u], "x")', false],
    ['alltrue([s == t, u == t])', false],
    ['flatten([unseen])', false],
    ['length(setunion(set, [u]))', false],
    ['tolist(setunion(set, [u]))', false],
    ['templatefile("/outside/a", { k = u })', false],
  ])('%s is unknown, and that it is certain is %s', (source, certain) => {
    expect(value(source)).toMatchObject({ kind: 'unknown', certain });
  });

  test.each([
    'concat(xs, [u])',
    'flatten([any, [u]])',
    'values(merge(map, { k = u }))',
    'toset(concat(xs, [u]))',
    'setproduct(xs, [u])',
    'zipmap(xs, [u])',
    'formatlist("%s", concat(xs, [u]))',
  ])('%s keeps its unknown element', (source) => {
    const result = value(source);
    expect([result.kind, holdsUnknown(result)]).toEqual(['opaque', true]);
  });
});

describe('the cause of an unknown result', () => {
  test.each(['merge({ k = u }, untyped)', 'flatten([[u], untyped])', 'zipmap(untyped, [u])', 'coalesce(untyped, u)'])(
    '%s leaves out the unknown value that does no harm',
    (source) => {
      const traces = unfold(value(source).trace);
      expect([traces.includes(VALUES.untyped.trace), traces.includes(VALUES.u.trace)]).toEqual([true, false]);
    },
  );
});

describe('YAML that our parser refuses', () => {
  const decoded = (document) => evaluator()('yamldecode(document)', { document: text(document) });

  test.each(['a: b: c', 'a: [\n', 'a: "b\n', 'a: [\n---\n]', 'a: "b\n...\n"'])('%j settles nothing', (document) => {
    expect(decoded(document).kind).toBe('opaque');
  });

  test('is indented and read again, up to a limit', () => {
    const lists = (count) => `a:\n${'  - [\n  ]\n'.repeat(count)}# ${'x'.repeat(2 ** 18)}\n`;
    expect([decoded(lists(3)).kind, decoded(lists(100)).kind]).toEqual(['object', 'opaque']);
  });
});

describe('oversized results', () => {
  test.each([
    'setproduct(range(1000), range(1000), range(1000))',
    'format("%999999999999s", "")',
    'indent(999999999999, "a\\nb")',
  ])('%s is refused before it is built', (source) => {
    expect(() => value(source)).toThrow(EvaluationError);
  });

  test('so is a YAML document whose aliases multiply', () => {
    const level = (nth) => `l${nth + 1}: &l${nth + 1} [${Array(9).fill(`*l${nth}`)}]`;
    const document = ['l0: &l0 x', ...Array.from({ length: 12 }, (_, nth) => level(nth))].join('\n');
    expect(() => evaluator({ 'big.yaml': document })('yamldecode(file("big.yaml"))', {})).toThrow(EvaluationError);
  });

  test('a template that includes itself is an error', () => {
    const evaluate = evaluator({ 'loop.tftpl': '${templatefile("loop.tftpl", {})}' });
    expect(evaluate('can(templatefile("loop.tftpl", {}))', {})).toMatchObject({ value: false });
  });
});
