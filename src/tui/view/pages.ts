import { counted } from '../../wording.ts';
import { type Fate, proposedFix, type Review, sessionOf, tally, uncheckedRoots } from '../model/review.ts';
import { bullets, section, spaced } from './blocks.ts';
import { effectOf, holdsOf } from './fix.ts';
import { fold, type Line, paragraph, prose } from './line.ts';
import type { PaneContent } from './panes.ts';
import { STANDINGS, tallyLine } from './standings.ts';
import type { Ink } from './theme.ts';

const KEYS = [
  ['y', 'Accept the fix, with all its files'],
  ['n', 'Skip it'],
  ['a', 'Accept it and the other safe fixes of its transform'],
  ['u', 'Undo the last decision'],
  ['Tab', 'Show the next candidate fix for this finding'],
  ['j k ↓ ↑', 'Move in the list (g and G go to its ends)'],
  ['PgDn PgUp', 'Scroll by a page (also Space and b; J and K by a line)'],
  ['s', 'Switch between unified and side by side'],
  ['/', 'Filter by address, root or file'],
  ['e', 'Open $VISUAL or $EDITOR at the line'],
  ['r', 'Read the files again'],
  ['q', 'See the summary, then write or discard'],
  ['Ctrl-C', 'Quit at once and write nothing'],
] as const;

const FATES: Readonly<Record<Fate['fate'], { readonly title: string; readonly sign: string; readonly ink: Ink }>> = {
  changed: { title: 'No longer the same change, so not accepted until you review it again', sign: '○', ink: 'warn' },
  waiting: { title: 'Set aside until the code can be read: mend it with e, or press r', sign: '⊘', ink: 'bad' },
  needless: { title: 'No longer needed', sign: '–', ink: 'faint' },
  kept: { title: 'Proved again, and still accepted', sign: '✓', ink: 'good' },
};

/** The modes that take the whole screen. */
export function pageOf(review: Review, width: number): PaneContent | undefined {
  const page = (title: string, blocks: Line[][], ink: Ink = 'accent'): PaneContent => ({
    title: [{ text: title, bold: true, ink }],
    lines: spaced(blocks),
  });
  if (review.mode === 'help') return page('Help', help(width));
  if (review.mode === 'summary') return page('Summary', summary(review, width));
  if (review.mode === 'assumption') return page('This fix is unsafe', assumption(review, width), 'warn');
  if (review.mode !== 'reloaded') return undefined;
  const opening = fold([{ text: 'tffix read the files again. What you skipped stays skipped.' }], width);
  return page('Your earlier decisions', [opening, ...fateSections(review.fates, width)]);
}

function help(width: number): Line[][] {
  const signs = Object.values(STANDINGS).flatMap(
    ({ sign, word, ink }): Line => [{ text: sign, ink }, { text: `\u00a0${word.replace(' ', '\u00a0')}   ` }],
  );
  return [
    KEYS.flatMap(([key, text]) => paragraph([{ text: key.padEnd(11), ink: 'accent', bold: true }], [{ text }], width)),
    fold(signs, width),
    fold([{ text: 'Nothing is written until you confirm it in the summary.', ink: 'faint' }], width),
  ];
}

function assumption(review: Review, width: number): Line[][] {
  const fix = proposedFix(review);
  if (!fix) return [];
  return [
    fold(prose(fix.title, { bold: true }), width),
    bullets(holdsOf(fix), width, 'warn'),
    fold([{ text: 'tffix cannot prove that. Accept the fix only if you know that it holds.' }], width),
  ];
}

function summary(review: Review, width: number): Line[][] {
  const { workspace } = sessionOf(review);
  const fixes = review.ledger.accepted.map(({ fix }) => fix);
  const changes = workspace.changes();
  const question =
    fixes.length > 0
      ? `Write ${counted(fixes.length, 'fix', 'fixes')} to ${counted(changes.length, 'file')}?`
      : 'No fix is accepted, so there is nothing to write.';
  const unchecked = uncheckedRoots(review).length;
  const standing: Line = [
    ...tallyLine(tally(review)),
    { text: unchecked > 0 ? `${counted(unchecked, 'root')} not checked yet` : '', ink: 'faint' },
  ];
  const files = changes.flatMap(({ path, before }) =>
    paragraph(
      [before === undefined ? { text: 'A ', ink: 'good' } : { text: 'M ', ink: 'warn' }],
      [{ text: workspace.repository.disk.label(path) }],
      width,
    ),
  );
  const fixLines = fixes.flatMap((fix) => [
    ...paragraph([{ text: '✓ ', ink: 'good' }], prose(fix.title), width),
    ...paragraph(
      [{ text: '  ' }],
      [{ text: `${fix.transform} · ${fix.status} · `, ink: 'faint' }, ...effectOf(fix)],
      width,
    ),
  ]);
  const warnings = new Set(fixes.flatMap((fix) => [...fix.warnings, ...holdsOf(fix)]));
  return [
    [...fold([{ text: question, bold: true }], width), ...fold(standing, width)],
    bullets([...warnings], width, 'warn'),
    ...fateSections(
      review.fates.filter(({ fate }) => fate === 'waiting'),
      width,
    ),
    section('Files', files, width),
    section('Fixes', fixLines, width),
  ];
}

function fateSections(fates: readonly Fate[], width: number): Line[][] {
  return Object.entries(FATES).map(([kind, { title, sign, ink }]) => {
    const lines = fates
      .filter(({ fate }) => fate === kind)
      .flatMap(({ entry, fix }) => {
        const subject: Line = entry.finding ? [{ text: ` for ${entry.name}`, ink: 'faint' }] : [];
        return paragraph([{ text: `${sign} `, ink }], [...prose(fix.title), ...subject], width);
      });
    return section(title, lines, width);
  });
}
