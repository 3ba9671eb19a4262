import type { Source } from './ast.ts';
import { contentStart, lineEnd } from './characters.ts';
import { graphemesOf } from './graphemes.ts';

export interface Position {
  readonly line: number;
  readonly column: number;
}

const lineTables = new WeakMap<Source, readonly number[]>();

/** Both count from 1, and a column is a grapheme cluster. */
export function positionOf(source: Source, offset: number): Position {
  const starts = lineStarts(source);
  const line = Math.max(
    1,
    countWhile(starts, (start) => start <= offset),
  );
  return { line, column: columnCount(source.text.slice(starts[line - 1], offset)) + 1 };
}

/** Without its line end, and empty for a line that the source lacks. */
export function lineText(source: Source, line: number): string {
  const start = lineStarts(source)[line - 1];
  return start === undefined ? '' : source.text.slice(start, lineEnd(source.text, start));
}

export function columnCount(text: string): number {
  return /[^\t -~]/.test(text) ? graphemesOf(text).length : text.length;
}

/** The length of the prefix of `items` for which `holds` is true, by binary search. */
export function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function lineStarts(source: Source): readonly number[] {
  const cached = lineTables.get(source);
  if (cached) return cached;
  const { text } = source;
  const starts = [contentStart(text)];
  for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  lineTables.set(source, starts);
  return starts;
}
