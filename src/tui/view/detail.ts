import type { Mark } from '../../codemod/turning-point.ts';
import type { Problem } from '../../config/model.ts';
import type { Finding } from '../../plan/finding.ts';
import { faultOf, storyOf } from '../../report/cause.ts';
import { explainDeadEnd } from '../../report/dead-end.ts';
import { Frames } from '../../report/frame.ts';
import { type Label, labelIn, placeOf } from '../../report/place.ts';
import { createStyle } from '../../report/screen.ts';
import type { Entry } from '../model/entries.ts';
import { candidatesOf, isDecidable, proposedFix, type Review, selectedEntry, sessionOf } from '../model/review.ts';
import { section, spaced, tagged } from './blocks.ts';
import { drawChange } from './diff.ts';
import { fixFootnotes, fixHeader } from './fix.ts';
import { type Line, paragraph, prose, tail, widthOf } from './line.ts';
import type { PaneContent } from './panes.ts';

interface Room {
  readonly width: number;
  readonly height: number;
  readonly isSplit: boolean;
}

/** In a lower pane the diff comes before the cause, so that it is in sight. */
const TALL = 28;

export function detailPane(review: Review, room: Room): PaneContent {
  const entry = selectedEntry(review);
  if (!entry) return { title: [], lines: [[{ text: emptyReason(review), ink: 'faint' }]] };
  const { width, height, isSplit } = room;
  const { workspace, options } = sessionOf(review);
  const label = labelIn(workspace);
  const title = titleOf(entry, width);
  if (entry.problem) return { title, lines: problemLines(entry.problem, width, label) };

  const { finding, cure } = entry;
  const candidates = candidatesOf(review);
  const fix = cure ?? proposedFix(review);
  const cause = finding ? section('Why it fails', causeLines(finding, width, label), width) : [];
  if (!fix) {
    const isProving = isDecidable(review, entry) && (!candidates || candidates.fixes.length > 0);
    const reasons = finding
      ? explainDeadEnd({ finding, attempt: candidates?.attempt, fix: undefined }, workspace, options)
      : ['The code has changed, and it no longer applies.'];
    const verdict = isProving
      ? tagged('Fix', [{ text: 'Proving…', ink: 'faint' }], width)
      : reasons.flatMap((reason, index) => tagged(index === 0 ? 'No fix' : '', prose(reason), width, 'bad'));
    const code = finding && !isProving ? section('Code', frameLines(storyOf(finding), width, label), width) : [];
    return { title, lines: spaced([verdict, cause, code]) };
  }
  const diffs = fix.changes.map((change) => drawChange(change, label(change.path), width, isSplit));
  const count = `${candidates?.fixes.length}${candidates?.isComplete ? '' : '+'}`;
  const hasAlternatives = !cure && (candidates?.fixes.length ?? 0) > 1;
  const header = fixHeader(fix, width, label);
  const footnotes = fixFootnotes(fix, width, label);
  return {
    title,
    badge: cure
      ? [{ text: '✓ accepted', ink: 'good' }]
      : hasAlternatives
        ? [{ text: `fix ${review.choice + 1} of ${count}` }]
        : undefined,
    lines: spaced(height >= TALL ? [header, cause, ...diffs, ...footnotes] : [header, ...diffs, cause, ...footnotes]),
  };
}

function emptyReason({ task, filter }: Review): string {
  if (task) return 'Looking for the first fix…';
  return filter ? 'Nothing matches the filter.' : 'Nothing to review.';
}

function titleOf({ finding, problem }: Entry, width: number): Line {
  if (!finding)
    return [
      {
        text: problem ? 'Cannot check this root' : 'Change without a finding',
        ink: problem ? 'bad' : 'accent',
        bold: true,
      },
    ];
  const what = `${faultOf(finding)} `;
  return [
    { text: what, ink: finding.severity === 'error' ? 'bad' : 'warn', bold: true },
    { text: tail(finding.address, width - what.length - 16) },
  ];
}

/** The path from the cause to the failure, a step a row. */
function causeLines(finding: Finding, width: number, label: Label): Line[] {
  const marks = storyOf(finding);
  const places = marks.map(({ at }) => {
    const { file, line } = placeOf(at, label);
    return tail(`${file}:${line}`, Math.min(36, Math.floor(width / 4)));
  });
  const placeWidth = Math.max(...places.map((text) => widthOf([{ text }])));
  return marks.flatMap(({ message }, index) => {
    const isLast = index === marks.length - 1;
    const place = places[index] ?? '';
    const lead: Line = [
      isLast ? { text: '✗ ', ink: 'bad' } : { text: index === 0 ? '● ' : '↓ ', ink: 'accent' },
      { text: place + ' '.repeat(placeWidth - widthOf([{ text: place }]) + 2), ink: 'faint' },
    ];
    return paragraph(lead, [{ text: message, ink: isLast ? 'bad' : undefined }], width);
  });
}

function frameLines(marks: readonly Mark[], width: number, label: Label): Line[] {
  const frames = new Frames(
    { style: createStyle(false), width, label },
    marks.map(({ at }) => at),
  );
  return frames
    .sequence(
      marks.map(({ at }) => ({ at, message: '' })),
      String,
    )
    .map((row): Line => {
      const [, gutter = row, code = ''] = /^( *\d* \|)(.*)$/.exec(row) ?? [];
      return [
        { text: gutter, ink: 'faint' },
        { text: code, ink: /\d/.test(gutter) ? undefined : 'bad' },
      ];
    });
}

function problemLines({ message, detail = '', at }: Problem, width: number, label: Label): Line[] {
  return spaced([
    [message, ...detail.split('\n').filter(Boolean)].flatMap((text) => paragraph([], prose(text), width)),
    at ? frameLines([{ at, message }], width, label) : [],
  ]);
}
