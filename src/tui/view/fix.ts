import type { Fix } from '../../codemod/fix.ts';
import type { Label } from '../../report/place.ts';
import { counted } from '../../wording.ts';
import { bullets, section, tagged } from './blocks.ts';
import { type Line, paragraph, prose } from './line.ts';

const STATUS_INKS = { safe: 'good', unsafe: 'warn', 'needs-state': 'warn', unproved: 'warn' } as const;

/** What a decision rests on: what the fix does, to the code and to the deployment, and why it is held. */
export function fixHeader(fix: Fix, width: number, label: Label): Line[] {
  const others = fix.roots.length > 1 ? ` · used by ${counted(fix.roots.length, 'root')}` : '';
  const files =
    fix.changes.length > 1 ? `${fix.changes.length} files` : label(fix.changes[0]?.path ?? fix.at.source.path);
  const noteCount = fix.notes.length + fix.warnings.length;
  const notes = noteCount > 0 ? ` · ${counted(noteCount, 'note')} below` : '';
  const facts: Line = [
    { text: fix.status, ink: STATUS_INKS[fix.status], bold: true },
    { text: ` · ${fix.transform} · ${files}${others}`, ink: 'faint' },
    { text: notes, ink: 'warn' },
  ];
  return [
    ...tagged('Fix', prose(fix.title, { bold: true }), width),
    ...tagged('', facts, width),
    ...tagged('Effect', effectOf(fix), width),
    ...holdsOf(fix).flatMap((hold, index) => tagged(index === 0 ? 'Held' : '', prose(hold), width, 'warn')),
  ];
}

/** A yes in the review does what `--unsafe` does, so the advice to run with it is left out. */
export function holdsOf({ holds, status }: Fix): readonly string[] {
  return status === 'unsafe' ? holds.filter((hold) => !/`[^`]* --unsafe\b[^`]*`/.test(hold)) : holds;
}

export function effectOf({ status, obstacles, addressChanges }: Fix): Line {
  const moved = addressChanges.filter(({ covered }) => covered).length;
  const bare = addressChanges.length - moved;
  if (status === 'unproved') return [{ text: 'Not proved: it may change what is deployed', ink: 'warn' }];
  const outcome = obstacles.includes('state') ? 'so it needs state' : 'and it is held';
  if (status === 'needs-state') return [{ text: `Addresses change, ${outcome}`, ink: 'warn' }];
  if (moved + bare === 0) return [{ text: 'No address changes', ink: 'good' }];
  return [
    { text: moved > 0 ? `${counted(moved, 'move')}, covered by moved blocks${bare > 0 ? '; ' : ''}` : '', ink: 'good' },
    { text: bare > 0 ? `${counted(bare, 'address change')}, no moved blocks (taken as undeployed)` : '', ink: 'warn' },
  ];
}

export function fixFootnotes(fix: Fix, width: number, label: Label): Line[][] {
  const moves = fix.addressChanges.flatMap(({ root, from, to }) => [
    ...paragraph(
      [{ text: '  ' }],
      [{ text: label(root) === '.' ? from : `${label(root)}: ${from}`, ink: 'faint' }],
      width,
    ),
    ...paragraph([{ text: '  → ', ink: 'accent' }], [{ text: to }], width),
  ]);
  const notes = [...bullets(fix.warnings, width, 'warn'), ...bullets(fix.notes, width)];
  return [section('Notes', notes, width), section('Addresses', moves, width)];
}
