import { graphemesOf } from '../../hcl/graphemes.ts';
import { Invalid } from '../values/invalid.ts';
import { concatenate, piecesOf } from '../values/strings.ts';
import { BOOL, listOf, STRING } from '../values/types.ts';
import { bool, holdsUnknown, isPending, list, TRUE, text, type Value } from '../values/value.ts';
import { type Builtin, type Family, hasRefinements, integer, orElse, strict, string, textOf } from './builtin.ts';
import { type CallContext, CHARACTERS_PER_ELEMENT } from './context.ts';
import { injective } from './identifiers.ts';
import { isOrdered } from './shapes.ts';

/** Go changes the case of one code point at a time, and leaves those that would become several. */
function recase(value: string, change: (character: string) => string): string {
  if (/^[ -~]*$/.test(value)) return change(value);
  const one = (character: string): string => {
    const [first = character, second] = change(character);
    return second === undefined || character === 'İ' ? first : character;
  };
  return [...value].map(one).join('');
}

const upper = (value: string): string => recase(value, (part) => part.toUpperCase());

function trim(value: string, isCut: (character: string) => boolean): string {
  const characters = [...value];
  const isKept = (character: string): boolean => !isCut(character);
  return characters.slice(characters.findIndex(isKept), characters.findLastIndex(isKept) + 1).join('');
}

function substr([value, offset, length]: [string, number, number]): string {
  const rest = graphemesOf(value).slice(offset);
  // Terraform overlooks a length of zero when it counts from the end.
  return (length < 0 || (length === 0 && offset < 0) ? rest : rest.slice(0, length)).join('');
}

function startsWithPending(context: CallContext, value: Value, wanted: Value): Value | undefined {
  if (!isPending(value) || wanted.kind !== 'string') return undefined;
  if (value.kind === 'unknown' && !hasRefinements(context)) return undefined;
  const prefix = value.prefix ?? '';
  return prefix.length >= wanted.value.length ? bool(prefix.startsWith(wanted.value)) : undefined;
}

function endsWithOpaque(_: CallContext, value: Value, wanted: Value): Value | undefined {
  const last = piecesOf(value).at(-1);
  if (last?.kind !== 'string' || wanted.kind !== 'string' || last.value.length < wanted.value.length) return undefined;
  return bool(last.value.endsWith(wanted.value));
}

function containsOpaque(_: CallContext, value: Value, wanted: Value): Value | undefined {
  const holds = (piece: Value): boolean => piece.kind === 'string' && piece.value.includes(textOf(wanted));
  return wanted.kind === 'string' && piecesOf(value).some(holds) ? TRUE : undefined;
}

const join: Builtin = {
  parameters: [string, { type: listOf(STRING) }],
  rest: { type: listOf(STRING) },
  returns: STRING,
  call(context, separator, ...lists) {
    if (lists.some(holdsUnknown) || !lists.every(isOrdered)) return undefined;
    const items = lists.flatMap((part) => part.items);
    if (items.some((item) => item.kind === 'null')) throw new Invalid('an element is null');
    const parts = items.flatMap((item, nth) => (nth > 0 ? [separator, item] : [item]));
    context.spend(
      parts.reduce((total, part) => total + (part.kind === 'string' ? part.value.length : 1), 0) /
        CHARACTERS_PER_ELEMENT,
    );
    return concatenate(parts);
  },
};

/** Splits at punctuation that none of the opaque pieces can hold. */
function splitWords(separator: Value, value: Value): Value | undefined {
  if (separator.kind !== 'string' || !/^[^\w-]$/.test(separator.value)) return undefined;
  const parts: Value[][] = [[]];
  for (const piece of piecesOf(value)) {
    if (piece.kind !== 'string' && !(piece.kind === 'opaque' && piece.word)) return undefined;
    const [first, ...others] = piece.kind === 'string' ? piece.value.split(separator.value).map(text) : [piece];
    if (first) parts.at(-1)?.push(first);
    parts.push(...others.map((other) => [other]));
  }
  return list(STRING, parts.map(concatenate));
}

export const STRINGS: Family = {
  lower: injective('lower', (value) => recase(value, (part) => part.toLowerCase())),
  upper: injective('upper', upper),
  title: strict([string], STRING, ([value]) => value.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{L}/gu, upper)),
  chomp: strict([string], STRING, ([value]) => {
    const characters = value.split('');
    return value.slice(0, characters.findLastIndex((character) => character !== '\n' && character !== '\r') + 1);
  }),
  indent: strict([integer, string], STRING, ([spaces, value], context) => {
    if (spaces < 0) throw new Invalid('the number of spaces must not be negative');
    const lines = value.split('\n');
    context.spend((spaces * lines.length) / CHARACTERS_PER_ELEMENT);
    return lines.join(`\n${' '.repeat(spaces)}`);
  }),
  join,
  split: orElse(
    strict([string, string], listOf(STRING), ([separator, value], context) => {
      const parts = separator === '' ? [...value] : value.split(separator);
      context.spend(parts.length);
      return list(STRING, parts.map(text));
    }),
    (_, separator, value) => splitWords(separator, value),
  ),
  strrev: strict([string], STRING, ([value]) => graphemesOf(value).reverse().join('')),
  substr: strict([string, integer, integer], STRING, substr),
  trim: strict([string, string], STRING, ([value, cut]) => trim(value, (character) => cut.includes(character))),
  trimspace: strict([string], STRING, ([value]) => trim(value, (character) => /\p{White_Space}/u.test(character))),
  trimprefix: strict([string, string], STRING, ([value, prefix]) =>
    value.startsWith(prefix) ? value.slice(prefix.length) : value,
  ),
  trimsuffix: strict([string, string], STRING, ([value, suffix]) =>
    value.endsWith(suffix) ? value.slice(0, value.length - suffix.length) : value,
  ),
  startswith: orElse(
    strict([{ ...string, seesUnknown: true }, string], BOOL, ([value, prefix]) => value.startsWith(prefix)),
    startsWithPending,
  ),
  endswith: orElse(
    strict([string, string], BOOL, ([value, suffix]) => value.endsWith(suffix)),
    endsWithOpaque,
  ),
  strcontains: {
    ...orElse(
      strict([string, string], BOOL, ([value, part]) => value.includes(part)),
      containsOpaque,
    ),
    mayBeNull: true,
  },
};
