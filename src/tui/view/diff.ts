import type { FileChange } from '../../codemod/fix.ts';
import { type CodeLine, hunksOf, type Stretch } from './hunks.ts';
import { fit, fold, heading, type Line, tail } from './line.ts';

type Sign = ' ' | '-' | '+';

const LOOKS = { ' ': {}, '-': { tint: 'removed' }, '+': { tint: 'added' } } as const;
const SIGN_INKS = { ' ': 'faint', '-': 'bad', '+': 'good' } as const;
const MOST_CONTEXT_ROWS = 2;
const HANGING_INDENT = 4;

const drawn = new WeakMap<FileChange, { readonly layout: string; readonly lines: readonly Line[] }>();

/** One file of a fix, under its name. Long lines are wrapped, since the change may lie at their end. */
export function drawChange(change: FileChange, name: string, width: number, isSplit: boolean): readonly Line[] {
  const layout = `${width} ${isSplit}`;
  const known = drawn.get(change);
  if (known?.layout === layout) return known.lines;

  const hunks = hunksOf(change);
  const changes = hunks.flat().filter(({ isChange }) => isChange);
  const count = (side: 'before' | 'after'): number => changes.reduce((sum, stretch) => sum + stretch[side].length, 0);
  const last = hunks.at(-1)?.at(-1);
  const digits = Math.max(2, ...[last?.before, last?.after].map((side) => String(side?.at(-1)?.number ?? 0).length));
  const draw = isSplit && change.before !== undefined ? sideBySide : unified;
  const title: Line = [
    { text: tail(name, width - 20), ink: 'accent', bold: true },
    { text: change.before === undefined ? ' (new)' : '', ink: 'faint' },
    { text: ` +${count('after')}`, ink: 'good' },
    { text: count('before') > 0 ? ` -${count('before')}` : '', ink: 'bad' },
  ];
  const lines = [
    heading(title, width),
    ...hunks.flatMap((hunk, index): Line[] => [
      ...(index > 0 ? [[{ text: '╌'.repeat(width), ink: 'rule' as const }]] : []),
      ...hunk.flatMap((stretch) => draw(stretch, digits, width)),
    ]),
  ];
  drawn.set(change, { layout, lines });
  return lines;
}

function unified({ isChange, before, after }: Stretch, digits: number, width: number): Line[] {
  const gutter = (old?: CodeLine, fresh?: CodeLine): string =>
    [old, fresh].map((line) => String(line?.number ?? '').padStart(digits)).join(' ');
  if (!isChange) return after.flatMap((line, index) => rowsOf(line, gutter(before[index], line), ' ', width));
  return [
    ...before.flatMap((line) => rowsOf(line, gutter(line), '-', width)),
    ...after.flatMap((line) => rowsOf(line, gutter(undefined, line), '+', width)),
  ];
}

function sideBySide({ isChange, before, after }: Stretch, digits: number, width: number): Line[] {
  const leftWidth = Math.floor((width - 1) / 2);
  const half = (line: CodeLine | undefined, sign: Sign, room: number): Line[] =>
    line ? rowsOf(line, String(line.number).padStart(digits), isChange ? sign : ' ', room) : [];
  return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => {
    const left = half(before[index], '-', leftWidth);
    const right = half(after[index], '+', width - 1 - leftWidth);
    return Array.from(
      { length: Math.max(left.length, right.length) },
      (__, row): Line => [...(left[row] ?? fit([], leftWidth)), { text: '│', ink: 'rule' }, ...(right[row] ?? [])],
    );
  }).flat();
}

function rowsOf({ code }: CodeLine, gutter: string, sign: Sign, width: number): Line[] {
  const look = LOOKS[sign];
  const room = width - gutter.length - 3;
  const rows = fold(code, room, HANGING_INDENT);
  const isCut = sign === ' ' && rows.length > MOST_CONTEXT_ROWS;
  return (isCut ? rows.slice(0, MOST_CONTEXT_ROWS) : rows).map((row, index): Line => {
    const lead = index === 0 ? `${gutter} ${sign} ` : `${' '.repeat(gutter.length)} ↪ ${' '.repeat(HANGING_INDENT)}`;
    const rest: Line = isCut && index === MOST_CONTEXT_ROWS - 1 ? [{ text: '…', ink: 'faint' }] : [];
    return fit([{ ...look, text: lead, ink: SIGN_INKS[sign] }, ...row, ...rest], width, look);
  });
}
