import type { Matcher, RE2JS } from 're2js';
import { onDemand } from '../../on-demand.ts';
import { Invalid } from '../values/invalid.ts';
import { ANY, listOf, STRING, type Type } from '../values/types.ts';
import { list, nullOf, object, text, tuple, type Value } from '../values/value.ts';
import { type Family, orInvalid, strict, string } from './builtin.ts';
import { type CallContext, CHARACTERS_PER_ELEMENT } from './context.ts';

const compiled = new Map<string, RE2JS>();

function compile(pattern: string): RE2JS {
  const expression =
    compiled.get(pattern) ?? orInvalid('invalid regular expression', () => onDemand('re2js').RE2JS.compile(pattern));
  compiled.set(pattern, expression);
  return expression;
}

/** A match is a string, a tuple of the groups, or an object of the named groups. */
function matchType(expression: RE2JS): Type {
  const [count, names] = [expression.groupCount(), Object.keys(expression.namedGroups())];
  if (count === 0) return STRING;
  if (names.length === 0) return { kind: 'tuple', elements: Array.from({ length: count }, () => STRING) };
  if (names.length < count) throw new Invalid('a pattern cannot mix named and unnamed groups');
  return { kind: 'object', attributes: new Map(names.map((name) => [name, STRING])) };
}

const resultType = ([pattern]: readonly Value[]): Type =>
  pattern?.kind === 'string' ? matchType(compile(pattern.value)) : ANY;

function matchValue(match: Matcher, type: Type): Value {
  const group = (key: string | number): Value => {
    const found = match.group(key);
    return found === null ? nullOf(STRING) : text(found);
  };
  if (type.kind === 'tuple') return tuple(type.elements.map((_, nth) => group(nth + 1)));
  return type.kind === 'object' ? object([...type.attributes.keys()].map((name) => [name, group(name)])) : group(0);
}

/** Go skips an empty match that touches the match before it. */
function* matchesIn(expression: RE2JS, subject: string): Generator<Matcher> {
  const match = expression.matcher(subject);
  for (let from = 0, previousEnd = -1; from <= subject.length && match.find(from); ) {
    const [start, end] = [match.start(), match.end()];
    if (end > start || start !== previousEnd) yield match;
    previousEnd = end;
    from = end > start ? end : end + ((subject.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
  }
}

/** Fills in `$1`, `${name}` and `$$`. A group that does not exist is empty. */
function expand(template: string, expression: RE2JS, match: Matcher): string {
  return template.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
    const name = bare ?? braced;
    if (name === undefined) return '$';
    const group = /^(0|[1-9]\d*)$/.test(name) ? Number(name) : expression.namedGroups()[name];
    return typeof group === 'number' && group <= expression.groupCount() ? (match.group(group) ?? '') : '';
  });
}

function replace([subject, search, replacement]: [string, string, string], context: CallContext): string {
  if (search.length < 2 || !search.startsWith('/') || !search.endsWith('/')) {
    const parts = search === '' ? ['', ...subject, ''] : subject.split(search);
    context.spend((parts.length * replacement.length) / CHARACTERS_PER_ELEMENT);
    return parts.join(replacement);
  }
  const expression = compile(search.slice(1, -1));
  let [result, copied] = ['', 0];
  for (const match of matchesIn(expression, subject)) {
    const inserted = expand(replacement, expression, match);
    context.spend(inserted.length / CHARACTERS_PER_ELEMENT);
    result += subject.slice(copied, match.start()) + inserted;
    copied = match.end();
  }
  return result + subject.slice(copied);
}

export const PATTERNS: Family = {
  regex: strict([string, string], resultType, ([pattern, subject]) => {
    const expression = compile(pattern);
    const [type, match] = [matchType(expression), expression.matcher(subject)];
    if (!match.find()) throw new Invalid('the pattern does not match');
    return matchValue(match, type);
  }),
  regexall: strict(
    [string, string],
    (args) => listOf(resultType(args)),
    ([pattern, subject]) => {
      const expression = compile(pattern);
      const type = matchType(expression);
      return list(
        type,
        Array.from(matchesIn(expression, subject), (match) => matchValue(match, type)),
      );
    },
  ),
  replace: strict([string, string, string], STRING, replace),
};
