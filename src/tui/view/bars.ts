import { counted } from '../../wording.ts';
import { hintsOf, type Viewport } from '../model/keys.ts';
import { type Review, sessionOf, tally, uncheckedRoots } from '../model/review.ts';
import { type Line, spread, tail, widthOf } from './line.ts';
import { tallyLine } from './standings.ts';

/** The way to the other keys and the way out stay in the footer, however narrow it is. */
const LASTING_HINTS = new Set(['?', 'q']);
const LEAST_WIDTH_OF_ALL_HINTS = 130;

export function headerLine(review: Review, width: number): Line {
  const counts = tally(review);
  const decided = (counts.get('fixed') ?? 0) + (counts.get('skipped') ?? 0);
  const total = decided + (counts.get('open') ?? 0) + (counts.get('unsafe') ?? 0);
  const cells = width >= 100 ? 20 : 10;
  const filled = Math.floor((cells * decided) / Math.max(1, total));
  const bar: Line = [
    { text: '━'.repeat(filled), ink: 'good' },
    { text: '─'.repeat(cells - filled), ink: 'rule' },
    { text: ` ${decided}/${total} ` },
  ];
  const activity = activityOf(review);
  const right: Line = [{ text: activity ? ` ${activity}  ` : '', ink: 'faint' }, ...(total > 0 ? bar : [])];
  const left = (hasWords: boolean): Line => [
    { text: ' tffix  ', bold: true, ink: 'accent' },
    ...tallyLine(counts, hasWords),
  ];
  return spread(left(widthOf(left(true)) + widthOf(right) <= width), right, width);
}

/** The list's keys take two rows of a narrow terminal, however many apply, so that the panes do not jump. */
export function footerHeight({ mode }: Review, width: number): number {
  return (mode === 'list' || mode === 'filter') && width < LEAST_WIDTH_OF_ALL_HINTS ? 2 : 1;
}

export function footerLines(review: Review, viewport: Viewport, width: number): Line[] {
  const height = footerHeight(review, width);
  const hints = hintsOf(review, viewport);
  const spare = (): number => hints.findLastIndex(([key]) => !LASTING_HINTS.has(key));
  while (hintRows(hints, width).length > height && spare() > 0) hints.splice(spare(), 1);
  const rows = hintRows(hints, width);
  if (review.mode !== 'filter') return Array.from({ length: height }, (_, row) => rows[row] ?? []);
  const [keys = []] = rows;
  const room = height > 1 ? width : width - widthOf(keys);
  const prompt: Line = [
    { text: ' /', ink: 'warn', bold: true },
    { text: tail(review.filter, room - 4) },
    { text: '█', ink: 'faint' },
  ];
  return height > 1 ? [prompt, keys] : [spread(prompt, keys, width)];
}

function hintRows(hints: readonly (readonly [string, string])[], width: number): Line[] {
  const rows: Line[] = [];
  for (const [key, word] of hints) {
    const hint: Line = [
      { text: ` ${key}`, ink: 'accent', bold: true },
      { text: ` ${word} `, ink: 'faint' },
    ];
    const joined = [...(rows.at(-1) ?? []), ...hint];
    if (rows.length > 0 && widthOf(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(hint);
  }
  return rows;
}

function activityOf(review: Review): string | undefined {
  const { task } = review;
  if (task?.kind === 'sweep') return `accepting ${task.transform}…`;
  if (task?.kind === 'replay') return `proving ${counted(task.waiting.length, 'fix', 'fixes')} again…`;
  const unchecked = uncheckedRoots(review).length;
  const { length } = sessionOf(review).workspace.selected;
  if (unchecked > 0) return `checking ${length - unchecked + 1}/${length}…`;
  return task ? 'proving…' : undefined;
}
