import { cellsOf } from '../../report/cells.ts';
import type { Look } from './theme.ts';

export interface Segment extends Look {
  readonly text: string;
}

/** One row of the screen. Its texts are raw: whatever measures or draws them makes them printable. */
export type Line = readonly Segment[];

interface Measured {
  readonly segment: Segment;
  readonly cells: readonly string[];
}

/** Most text on the screen is ASCII or frames, and needs neither escaping nor a search for clusters. */
const ONE_CELL_EACH = /^[ -~\u2500-\u257f·…○●✓✗▸↪]*$/;

export function shown(text: string): string {
  return ONE_CELL_EACH.test(text) ? text : cellsOf(text).join('');
}

export function widthOf(line: Line): number {
  return line.reduce((sum, { text }) => sum + (ONE_CELL_EACH.test(text) ? text : cellsOf(text)).length, 0);
}

/** Exactly `width` cells: padded, or cut with an ellipsis. */
export function fit(line: Line, width: number, padding: Look = {}): Line {
  if (width <= 0) return [];
  const cut =
    widthOf(line) > width ? [...slice(line, 0, width - 1), { ...padding, text: '…', ink: 'faint' as const }] : line;
  return [...cut, { ...padding, text: ' '.repeat(width - widthOf(cut)) }];
}

/** At most `width` cells. */
export function clip(line: Line, width: number): Line {
  return widthOf(line) > width ? fit(line, width) : line;
}

/** The end of a text, where that is what tells it from its neighbours. */
export function tail(text: string, width: number): string {
  const cells = cellsOf(text);
  if (cells.length <= width) return text;
  const from = cells.length - width + 1;
  return `…${cells.slice(from).join('')}`;
}

/** Both ends of a row. The left one gives way. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...fit(left, width - widthOf(right)), ...right];
}

/** Breaks a line after a space where one is near, else after punctuation, else anywhere. Rows after the first have `indent` cells less. */
export function fold(line: Line, width: number, indent = 0): Line[] {
  if (widthOf(line) <= width) return [line];
  const measured = measure(line);
  const cells = measured.flatMap((each) => each.cells);
  const rows: Line[] = [];
  for (let from = 0; from < cells.length; ) {
    const room = Math.max(2, from === 0 ? width : width - indent);
    let to = from + room;
    if (to < cells.length) {
      const row = cells.slice(from, to);
      const breaks = [row.lastIndexOf(' '), row.findLastIndex((cell) => /[-.,/([]/.test(cell))];
      const last = breaks.find((index) => index > room / 2);
      if (last !== undefined) to = from + last + 1;
      else if (cells[to] === '') to--;
    }
    rows.push(sliceMeasured(measured, from, to));
    from = to;
  }
  return rows;
}

/** Wrapped text, with the later rows hanging under the first. */
export function paragraph(lead: Line, body: Line, width: number): Line[] {
  const indent = widthOf(lead);
  const margin = [{ text: ' '.repeat(indent) }];
  return fold(body, width - indent).map((row, index) => [...(index === 0 ? lead : margin), ...row]);
}

/** A sentence whose `code` stands out. A full stop after the path `.` goes, since the two would name another folder. */
export function prose(sentence: string, look: Look = {}): Line {
  return sentence
    .replaceAll('.`.', '.`')
    .split('`')
    .map((text, index) => (index % 2 === 1 ? { text, ink: 'accent', bold: true } : { ...look, text }));
}

export function heading(title: Line, width: number): Line {
  const rule = '─'.repeat(Math.max(0, width - widthOf(title) - 1));
  return [...title, { text: ` ${rule}`, ink: 'rule' }];
}

function measure(line: Line): Measured[] {
  return line.map((segment) => ({ segment, cells: cellsOf(segment.text) }));
}

function slice(line: Line, from: number, to: number): Line {
  const measured = measure(line);
  const halvesOne = measured.flatMap(({ cells }) => cells)[to] === '';
  return sliceMeasured(measured, from, halvesOne ? to - 1 : to);
}

function sliceMeasured(measured: readonly Measured[], from: number, to: number): Line {
  let start = 0;
  return measured.flatMap(({ segment, cells }) => {
    const text = cells.slice(Math.max(0, from - start), Math.max(0, to - start)).join('');
    start += cells.length;
    return text ? [{ ...segment, text }] : [];
  });
}
