import type { Entry } from '../model/entries.ts';
import { listedEntries, type Review, sessionOf, standingOf } from '../model/review.ts';
import { clip, type Line, spread, tail, widthOf } from './line.ts';
import type { PaneContent } from './panes.ts';
import { STANDINGS } from './standings.ts';

/** A root's heading is its folder. */
type Row = Entry | string;

export function listRows(review: Review): Row[] {
  const hasHeadings = sessionOf(review).workspace.selected.length > 1;
  const rows: Row[] = [];
  let dir: string | undefined;
  for (const entry of listedEntries(review)) {
    if (hasHeadings && entry.dir !== dir) rows.push(entry.dir);
    rows.push(entry);
    dir = entry.dir;
  }
  return rows;
}

/** Only the rows in sight are drawn, with the selection near the middle. */
export function listPane(review: Review, rows: readonly Row[], width: number, height: number): PaneContent {
  const isSelected = (row: Row): boolean => typeof row !== 'string' && row.key === review.selected;
  const first = Math.max(0, Math.min(rows.findIndex(isSelected) - Math.floor(height / 2), rows.length - height));
  const shown = rows.slice(first, first + height);
  const [top, second] = shown;
  // The heading of a root stays in sight while its entries are.
  if (typeof rows[0] === 'string' && typeof top === 'object' && typeof second === 'object' && !isSelected(top)) {
    shown[0] = top.dir;
  }
  const entries = rows.filter((row) => typeof row !== 'string');
  const position = entries.findIndex(isSelected) + 1;
  return {
    title: [
      { text: 'Findings', bold: true },
      { text: review.filter ? ` /${review.filter}` : '', ink: 'warn' },
    ],
    lines: shown.map((row) => (typeof row === 'string' ? rootLine(review, row, width) : entryLine(review, row, width))),
    corner: position > 0 ? `${position} of ${entries.length}` : undefined,
  };
}

function rootLine(review: Review, dir: string, width: number): Line {
  return [{ text: tail(`${sessionOf(review).workspace.repository.disk.label(dir)}/`, width), bold: true }];
}

function entryLine(review: Review, entry: Entry, width: number): Line {
  const standing = standingOf(review, entry);
  const { sign, word, ink } = STANDINGS[standing];
  const isSelected = entry.key === review.selected;
  const right: Line = width >= 60 && standing !== 'open' ? [{ text: ` ${word}`, ink }] : [];
  const room = width - 4 - widthOf(right);
  const name = entry.finding ? shortAddress(entry.name, room) : entry.name;
  const left: Line = [
    { text: isSelected ? '▸ ' : '  ', ink: 'accent' },
    { text: `${sign} `, ink },
    { text: name, ink: !isSelected && (standing === 'fixed' || standing === 'skipped') ? 'faint' : undefined },
  ];
  const line = spread(left, right, width);
  return isSelected ? line.map((segment) => ({ ...segment, tint: 'selected' })) : line;
}

/** Neighbours differ in the key of their module or in their own name, so the middle is what goes. */
function shortAddress(address: string, room: number): string {
  const fits = (text: string): boolean => widthOf([{ text }]) <= room;
  if (fits(address)) return address;
  const bare = address.replace(/(^|\.)module\./g, '$1');
  const [, module, own] = /^(module\..*?)\.((?:data\.)?[\w-]+\.[\w-]+)$/.exec(address) ?? [];
  if (fits(bare) || !module || !own) return tail(bare, room);
  const key = /\["?([^[]*?)"?\]$/.exec(module)?.[1];
  const holder = key === undefined ? module.slice(module.lastIndexOf('.') + 1) : `[${key}]`;
  const lead = clip([{ text: holder }], Math.floor(room / 2));
  return `${lead.map(({ text }) => text).join('')} ${tail(own, room - widthOf(lead) - 1)}`;
}
