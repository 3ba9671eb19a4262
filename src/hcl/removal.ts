import type { Span } from './ast.ts';
import { contentStart, lineStart, nextLineStart } from './characters.ts';
import { type Edit, remove, textOf } from './edits.ts';
import { isComment, isLineEnd, lexemeAfter, lexemesBefore } from './lexemes.ts';
import { depthChange } from './spacing.ts';
import { Token } from './tokens.ts';

/** Removes the spans, with the spaces, the lines and the blank lines that they would leave over. */
export function removeTidily(spans: readonly Span[]): Edit[] {
  const runs = joined(
    spans.toSorted((a, b) => a.start - b.start),
    /^[ \t]*$/,
  );
  const fillsLines = (run: Span): boolean => startsLine(run) && endsLine(run);
  const lines = joined(runs.filter(fillsLines).map(wholeLines), /^\s*$/);
  const partial = runs.filter((run) => !fillsLines(run)).map(withSpaces);
  // The blank line is an edit of its own, so that two removals that both claim it collapse and do not overlap.
  return [...partial, ...lines, ...lines.flatMap(spareBlankLine)].map(remove);
}

export function startsLine({ source, start }: Span): boolean {
  const [previous] = lexemesBefore(source, start);
  return !previous || isLineEnd(previous);
}

function endsLine(span: Span): boolean {
  return isLineEnd(lexemeAfter(span, () => false));
}

function joined(spans: readonly Span[], filler: RegExp): Span[] {
  const runs: Span[] = [];
  for (const { source, start, end } of spans) {
    const last = runs.at(-1);
    if (last && filler.test(source.text.slice(last.end, start))) runs[runs.length - 1] = { ...last, end };
    else runs.push({ source, start, end });
  }
  return runs;
}

function wholeLines({ source, start, end }: Span): Span {
  return { source, start: lineStart(source.text, start), end: nextLineStart(source.text, end) };
}

function withSpaces(span: Span): Span {
  const [previous] = lexemesBefore(span.source, span.start);
  const next = lexemeAfter(span, () => false);
  if (isLineEnd(next)) return { ...span, start: previous?.end ?? span.start };
  const followsSpace = !previous || isLineEnd(previous) || previous.end < span.start || depthChange(previous.token) > 0;
  return followsSpace ? { ...span, end: next.start } : span;
}

/** The blank line beside the removed lines that would double another, or come first or last in its brackets. */
function spareBlankLine(lines: Span): Span[] {
  const { source, start, end } = lines;
  const above = { source, start: lineStart(source.text, Math.max(0, start - 1)), end: start };
  const below = { source, start: end, end: nextLineStart(source.text, end) };
  if (isBlankLine(above)) return isBlankLine(below) || comesLast(lines) ? [above] : [];
  return isBlankLine(below) && comesFirst(lines) ? [below] : [];
}

function isBlankLine(line: Span): boolean {
  return /^\s*\n$/.test(textOf(line));
}

export function comesLast(span: Span): boolean {
  const { token } = lexemeAfter(span, isLineEnd);
  return token === Token.End || depthChange(token) < 0;
}

function comesFirst({ source, start }: Span): boolean {
  for (const lexeme of lexemesBefore(source, start)) {
    if (lexeme.end < start && !isComment(lexeme)) return depthChange(lexeme.token) > 0;
  }
  return start === contentStart(source.text);
}
