import { Char, lineEnd, nextLineStart } from '../characters.ts';
import { isClosingLine } from '../parse-template.ts';
import { skimExpression } from './skim-expression.ts';
import { type Skimmer, UNUSUAL } from './skimmer.ts';

/** Unlike the other skimming functions, those here give the end of what they have read. */

const SIMPLE_ESCAPES = 'nrt"\\';

export function skimQuoted(skimmer: Skimmer, quote: number, depth: number): number {
  const { units } = skimmer;
  for (let at = quote + 1; ; ) {
    let code = units[at] ?? 0;
    while (code > Char.Percent && code !== Char.Backslash) code = units[++at] ?? 0;
    if (code === Char.Quote) return at + 1;
    if (code === Char.Dollar || code === Char.Percent) at = skimMarker(skimmer, at, depth);
    else if (code === Char.Backslash && SIMPLE_ESCAPES.includes(skimmer.text[at + 1] ?? '\0')) at += 2;
    else if (code === Char.Backslash || (code < Char.Space && code !== Char.Tab)) throw UNUSUAL;
    else at++;
  }
}

export function skimHeredoc(skimmer: Skimmer, start: number, depth: number): number {
  const { text, units } = skimmer;
  const markerStart = start + (units[start + 2] === Char.Minus ? 3 : 2);
  const markerEnd = skimmer.nameEnd(markerStart);
  if (units[start + 1] !== Char.Less || !skimmer.atNewline(markerEnd)) throw UNUSUAL;
  const marker = text.slice(markerStart, markerEnd);
  let at = nextLineStart(text, markerEnd);
  while (!isClosingLine(text, at, marker)) at = skimLine(skimmer, at, depth);
  return lineEnd(text, at);
}

function skimLine(skimmer: Skimmer, start: number, depth: number): number {
  const { units } = skimmer;
  for (let at = start; ; ) {
    let code = units[at] ?? 0;
    while (code > Char.Percent || code === Char.Space) code = units[++at] ?? 0;
    if (code === Char.LineFeed) return at + 1;
    if (code === Char.Dollar || code === Char.Percent) at = skimMarker(skimmer, at, depth);
    else if (code === 0 || (code === Char.Return && !skimmer.atNewline(at))) throw UNUSUAL;
    else at++;
  }
}

/** A `$` or `%`, with the interpolation or the escape that it starts. A directive is unusual. */
function skimMarker(skimmer: Skimmer, start: number, depth: number): number {
  const { units } = skimmer;
  if (units[start + 1] !== Char.OpenBrace) {
    return start + (units[start + 1] === units[start] && units[start + 2] === Char.OpenBrace ? 3 : 1);
  }
  if (units[start] === Char.Percent) throw UNUSUAL;
  const opened = start + (units[start + 2] === Char.Tilde ? 3 : 2);
  let at = skimExpression(skimmer, skimmer.after(opened, false), false, depth);
  if (units[at] === Char.Tilde) at++;
  if (units[at] !== Char.CloseBrace) throw UNUSUAL;
  return at + 1;
}
