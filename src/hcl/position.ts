import type { Source } from './ast.ts';
import { contentStart, lineEnd } from './characters.ts';

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** `Intl.Segmenter` takes time in step with the whole string for every segment, so it is fed a little at a time. */
const SEGMENTER_WINDOW = 256;

const lineTables = new WeakMap<Source, readonly number[]>();
let segmenter: Intl.Segmenter | undefined;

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
  if (!/[^\t -~]/.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter('en');
  let count = 0;
  for (let offset = 0, size = SEGMENTER_WINDOW; ; ) {
    const segments = [...segmenter.segment(text.slice(offset, offset + size))];
    if (offset + size >= text.length) return count + segments.length;
    // The window may have cut the last cluster, even within a surrogate pair, which then shows as one more.
    const settled = Math.max(0, segments.length - 2);
    count += settled;
    offset += segments[settled]?.index ?? 0;
    size = settled === 0 ? size * 2 : SEGMENTER_WINDOW;
  }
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
