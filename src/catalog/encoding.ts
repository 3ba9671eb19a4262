// A generated file is plain text, of which only the lines in use are decoded. It has a line for each type,
// `[data.]TYPE: WORD...`, with a word for each attribute, `[?=][!]NAME[:TYPE]`. `?` is unlisted, `=` is known, and
// neither is computed; `!` is sensitive. A type is a letter for each level, so `Ls` is `list(string)`, and is
// `string` when left out.
import type { ResourceMode } from '../config/model.ts';
import type { AttributeFact } from './facts.ts';

/** Attributes of the resource and of its own blocks. Deeper ones would triple the size. */
export const RECORDED_DEPTH = 2;

/** A word that is no attribute: it marks a resource type that is built on the older SDK. */
export const LEGACY_SDK = '~';

const MARKS = { computed: '', unlisted: '?', known: '=' } as const;
const TYPE_NAMES: Readonly<Record<string, string>> = {
  s: 'string',
  n: 'number',
  b: 'bool',
  a: 'any',
  L: 'list',
  S: 'set',
  M: 'map',
};
const WORD = /^([?=]?)(!?)([^:]+):?(.*)$/;

/** The fact about an attribute that has no word: the most common one, which keeps the files small. */
export function impliedFact(mode: ResourceMode, depth: number): AttributeFact {
  return mode === 'data' && depth === 1 ? { whenUnset: 'computed', type: 'string' } : { whenUnset: 'known' };
}

export function labelOf(mode: ResourceMode, type: string): string {
  return mode === 'data' ? `data.${type}` : type;
}

/** What follows the colon on each line. */
export function linesByLabel(text: string): Map<string, string> {
  const lines = new Map<string, string>();
  for (const line of text.split('\n')) {
    const colon = line.indexOf(':');
    if (colon > 0) lines.set(line.slice(0, colon), line.slice(colon + 1));
  }
  return lines;
}

export function encodeFact(path: string, fact: AttributeFact): string {
  const letterOf = (name: string): string => Object.keys(TYPE_NAMES).find((key) => TYPE_NAMES[key] === name) ?? 'a';
  const letters = (fact.type ?? 'any').replaceAll(')', '').split('(').map(letterOf).join('');
  return `${MARKS[fact.whenUnset]}${fact.sensitive ? '!' : ''}${path}${letters === 's' ? '' : `:${letters}`}`;
}

/** The facts on one line, by dotted path. */
export function decodeWords(words: string): Map<string, AttributeFact> {
  const facts = new Map<string, AttributeFact>();
  for (const word of words.split(' ')) {
    const [, mark, sensitive, path, letters] = WORD.exec(word) ?? [];
    if (path === undefined || word === LEGACY_SDK) continue;
    const names = [...(letters || 's')].map((letter) => TYPE_NAMES[letter]);
    const whenMarked = mark === MARKS.known ? 'known' : 'unlisted';
    facts.set(path, {
      whenUnset: mark ? whenMarked : 'computed',
      ...(letters !== 'a' && { type: names.join('(') + ')'.repeat(names.length - 1) }),
      ...(sensitive && { sensitive: true }),
    });
  }
  return facts;
}
