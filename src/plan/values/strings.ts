import { term, unknownFrom } from './pending.ts';
import { STRING } from './types.ts';
import { marked, type Opaque, text, type Value } from './value.ts';

/** Go's order, by code point, which differs from JavaScript's only around surrogate pairs. */
export function compareText(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    if (a.charCodeAt(index) !== b.charCodeAt(index)) return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
  }
  return a.length - b.length;
}

/** A number as Terraform converts it to a string: never with an exponent. */
export function formatNumber(value: number): string {
  const plain = String(value);
  if (!plain.includes('e')) return plain;
  return value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 });
}

const NEVER_COMBINES = /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/;

/** What follows a prefix could combine with its last character, so Terraform keeps that only if it is punctuation. */
export function safePrefix(prefix: string): string {
  return NEVER_COMBINES.test(prefix) ? prefix : [...prefix].slice(0, -1).join('');
}

/** Joins values that are already strings, known or not, as a template does. */
export function concatenate(parts: readonly Value[]): Value {
  const sensitive = parts.some((part) => part.sensitive);
  const runs = joinRuns(parts);
  const [first] = runs;
  if (runs.some((run) => run.kind === 'unknown')) {
    const prefix = first?.kind === 'string' ? safePrefix(first.value) : undefined;
    return marked(unknownFrom(runs, STRING, { notNull: true, prefix: prefix || undefined }), sensitive);
  }
  if (runs.length <= 1) return marked(first ?? text(''), sensitive);
  const prefix = first?.kind === 'string' ? first.value : first?.kind === 'opaque' ? first.prefix : undefined;
  return marked(term('template', runs, STRING, { notNull: true, prefix }), sensitive);
}

/** A string's known and opaque pieces, in order. */
export function piecesOf(value: Value): readonly Value[] {
  return value.kind === 'opaque' && value.operation === 'template' ? value.operands : [value];
}

/** One normal form for each string, so that equal strings are equal terms however they were put together. */
function joinRuns(parts: readonly Value[]): Value[] {
  const runs: Value[] = [];
  let literal = '';
  const add = (part: Value): void => {
    if (part.kind === 'string') {
      literal += part.value;
      return;
    }
    const restored = part.kind === 'opaque' ? untrimmed(literal, part) : undefined;
    if (restored) {
      literal = restored.literal;
      piecesOf(restored.whole).forEach(add);
      return;
    }
    if (literal) runs.push(text(literal));
    literal = '';
    runs.push(part);
  };
  for (const part of parts) piecesOf(part).forEach(add);
  if (literal) runs.push(text(literal));
  return runs;
}

/** `"arn:${trimprefix(x, "arn:")}"` is `x`, where `x` is known to start that way. */
function untrimmed(literal: string, part: Opaque): { literal: string; whole: Value } | undefined {
  const [whole, prefix] = part.operands;
  if (part.operation !== 'trimprefix' || whole?.kind !== 'opaque' || prefix?.kind !== 'string') return undefined;
  if (!literal.endsWith(prefix.value) || !whole.prefix?.startsWith(prefix.value)) return undefined;
  return { literal: literal.slice(0, literal.length - prefix.value.length), whole };
}
