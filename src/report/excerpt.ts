import { cellsOf, isWide } from './cells.ts';

/** A line of a file as a terminal shows it, with the cells that one range of it covers. */
export interface Excerpt {
  readonly text: string;
  readonly indent: number;
  readonly length: number;
}

const ELLIPSIS = '...';

/** A line wider than `room` is cut down around the range. */
export function excerptOf(line: string, from: number, to: number, room: number): Excerpt {
  // A line may be megabytes long, so only what could be shown is measured.
  const reach = 8 * room;
  const before = cellsOf(line.slice(Math.max(0, from - reach), from));
  const marked = cellsOf(line.slice(from, Math.min(to, from + reach)));
  const after = cellsOf(line.slice(to, to + reach));
  const indent = Math.min(before.length, Math.max(room - marked.length - after.length, Math.floor(room / 3)));
  const lead = indent < before.length ? cut(before.toReversed(), indent).reverse() : before;
  const all = [...lead, ...marked, ...after];
  const shown = all.length > room ? cut(all, room) : all;
  return {
    text: shown.join(''),
    indent,
    length: Math.max(1, Math.min(marked.length, shown.length - indent)),
  };
}

/** Exactly `count` cells that end in an ellipsis, with no wide character halved. */
function cut(cells: readonly string[], count: number): string[] {
  const kept = cells.slice(0, count - ELLIPSIS.length);
  const halvesOne = kept.filter(isHalf).length % 2 === 1;
  return [...(halvesOne ? [...kept.slice(0, -1), ' '] : kept), ...ELLIPSIS];
}

function isHalf(cell: string): boolean {
  return cell === '' || isWide(cell);
}
