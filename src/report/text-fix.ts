import type { AddressChange, Fix } from '../codemod/fix.ts';
import { atMost, someOf } from '../wording.ts';
import { formatPlace } from './place.ts';
import { inert } from './printable.ts';
import type { Screen } from './screen.ts';
import { wrap } from './wrap.ts';

const MOST_FILES = 8;
const MOST_MOVES = 10;

export type Standing = 'offered' | 'written' | 'held';

type Run = [Fix, ...Fix[]];

/** The lines of each fix. One that would only repeat the words of the fix before it adds its places to those lines. */
export function fixSections(fixes: readonly Fix[], standingOf: (fix: Fix) => Standing, screen: Screen): string[][] {
  const wordsOf = (fix: Fix): string =>
    JSON.stringify([standingOf(fix), fix.title, fix.transform, fix.status, fix.notes, fix.holds]);
  const runs: Run[] = [];
  for (const fix of fixes) {
    const last = runs.at(-1);
    if (last && wordsOf(last[0]) === wordsOf(fix)) last.push(fix);
    else runs.push([fix]);
  }
  return runs.map((run) => runLines(run, standingOf(run[0]), screen));
}

function runLines(run: Run, standing: Standing, screen: Screen): string[] {
  const { style, width } = screen;
  const [fix] = run;
  const heading = { offered: style.green('fix'), written: style.green('fixed'), held: style.yellow('held fix') };
  const title = fix.title.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());
  const tagged = (tag: string, sentences: readonly string[]): string[] =>
    sentences.flatMap((sentence) => wrap(`  ${tag}: `, sentence, width));
  return [
    `${style.bold(`${heading[standing]}: ${inert(title)}`)} ${style.dim(inert(`[${fix.transform}, ${fix.status}]`))}`,
    ...run.flatMap((each, index) => [
      ...wrap(index === 0 ? '  in ' : '  and again in ', someOf(placesOf(each, standing, screen), MOST_FILES), width),
      ...(standing === 'held' ? [] : addressLines(each.addressChanges, standing === 'written', screen)),
    ]),
    ...tagged('note', fix.notes),
    ...tagged(standing === 'held' ? 'held' : 'note', fix.holds),
  ];
}

function placesOf({ changes, at }: Fix, standing: Standing, { label }: Screen): string[] {
  return changes.map(({ path, before }) => {
    if (before === undefined) return `${label(path)} (new)`;
    return standing !== 'written' && path === at.source.path ? formatPlace(at, label) : label(path);
  });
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
      ...atMost([...new Set(moves)], most, (count) => `and ${count} more`).map((move) => `    ${inert(move)}`),
    ];
  });
}
