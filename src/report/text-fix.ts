import type { AddressChange, Fix } from '../codemod/fix.ts';
import { atMost, someOf } from '../wording.ts';
import { formatPlace } from './place.ts';
import { printable } from './printable.ts';
import type { Screen } from './screen.ts';
import { wrap } from './wrap.ts';

const MOST_FILES = 8;
const MOST_MOVES = 10;

export function fixLines(fix: Fix, standing: 'offered' | 'written' | 'held', screen: Screen): string[] {
  const { style, width, label } = screen;
  const heading = { offered: style.green('fix'), written: style.green('fixed'), held: style.yellow('held fix') };
  const title = fix.title.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());
  const files = fix.changes.map(({ path, before }) => {
    if (before === undefined) return `${label(path)} (new)`;
    return standing !== 'written' && path === fix.at.source.path ? formatPlace(fix.at, label) : label(path);
  });
  const tagged = (tag: string, sentences: readonly string[]): string[] =>
    sentences.flatMap((sentence) => wrap(`  ${tag}: `, sentence, width));
  return [
    `${style.bold(`${heading[standing]}: ${printable(title)}`)} ${style.dim(`[${fix.transform}, ${fix.status}]`)}`,
    ...wrap('  in ', someOf(files, MOST_FILES), width),
    ...(standing === 'held' ? [] : addressLines(fix.addressChanges, standing === 'written', screen)),
    ...tagged('note', fix.notes),
    ...tagged(standing === 'held' ? 'held' : 'note', fix.holds),
  ];
}

/** What a write has changed without a `moved` block is listed in full, since the user may have to act on each. */
function addressLines(changes: readonly AddressChange[], isWritten: boolean, { label }: Screen): string[] {
  return [true, false].flatMap((covered) => {
    const moves = changes
      .filter((change) => change.covered === covered)
      .map(({ root, from, to }) => `${label(root) === '.' ? '' : `${label(root)}: `}${from} -> ${to}`);
    if (moves.length === 0) return [];
    const most = isWritten && !covered ? Number.POSITIVE_INFINITY : MOST_MOVES;
    return [
      `  new addresses, ${covered ? 'with' : 'without'} moved blocks:`,
      ...atMost([...new Set(moves)], most, (count) => `and ${count} more`).map((move) => `    ${printable(move)}`),
    ];
  });
}
