import type { Fix } from '../../codemod/fix.ts';
import { keyOf, Progress, wantsFix } from '../../codemod/progress.ts';
import type { Session } from '../../codemod/session.ts';
import { Survey } from '../../codemod/survey.ts';
import { rememberedFixes } from './candidates.ts';
import { type Entry, entriesOnDisk, findingEntry, preventiveEntry } from './entries.ts';

export interface Acceptance {
  readonly entry: Entry;
  readonly fix: Fix;
}

/** The decisions so far, and the code as they leave it. It never changes, so an undo only puts an older one back. */
export interface Ledger {
  readonly progress: Progress;
  readonly accepted: readonly Acceptance[];
  /** The entries of the roots that no longer read as they do on disk. */
  readonly revised: ReadonlyMap<string, readonly Entry[]>;
  /** Whether there will be no further offer. */
  readonly isSpent: boolean;
}

export function emptyLedger(session: Session): Ledger {
  const progress = new Progress(new Survey(session), rememberedFixes);
  return { progress, accepted: [], revised: new Map(), isSpent: false };
}

/** None for a root that is not checked yet. */
export function entriesOf({ progress: { survey }, revised }: Ledger, dir: string): readonly Entry[] {
  return revised.get(dir) ?? (survey.has(dir) ? entriesOnDisk(survey, dir) : []);
}

export function withChangedProgress(ledger: Ledger, change: (progress: Progress) => void): Ledger {
  const progress = ledger.progress.fork();
  change(progress);
  return { ...ledger, progress, isSpent: false };
}

/** One step towards the next offer. A preventive one joins the list. */
export function seek(ledger: Ledger): Ledger {
  const progress = ledger.progress.fork();
  if (!progress.step()) return { ...ledger, isSpent: true };
  const { offer } = progress;
  const isListed = !offer || entriesOf(ledger, offer.dir).some(({ key, cure }) => key === offer.key && !cure);
  return isListed ? { ...ledger, progress } : withEntry({ ...ledger, progress }, preventiveEntry(offer));
}

export function accept(ledger: Ledger, entry: Entry, fix: Fix): Ledger {
  const next = withChangedProgress(ledger, (progress) => progress.take({ fix, dir: entry.dir }));
  const { survey, session } = next.progress;
  const listed = entry.finding ? ledger : withEntry(ledger, entry);
  const revised = new Map(listed.revised);
  for (const dir of fix.roots.filter((root) => session.workspace.selected.includes(root))) {
    const left = new Map(session.findings(dir).map((finding) => [keyOf(finding), finding]));
    const entries = (revised.get(dir) ?? entriesOnDisk(survey, dir)).map((old): Entry => {
      const finding = left.get(old.key);
      left.delete(old.key);
      if (!old.finding) return old.key === entry.key ? { ...old, cure: fix } : old;
      const isCured = !finding || (old.finding.severity === 'error' && !wantsFix(finding, session.options));
      return isCured ? { ...old, cure: old.cure ?? fix } : { ...old, finding, at: finding.at, cure: undefined };
    });
    const uncovered = [...left.values()].map((finding) => findingEntry(finding, session.workspace));
    revised.set(dir, [...entries, ...uncovered]);
  }
  return { ...next, revised, accepted: [...ledger.accepted, { entry, fix }] };
}

/** The other findings that the fix would cure go with it, so that the same question is not asked twice. */
export function skip(ledger: Ledger, { key }: Entry, fix: Fix | undefined): Ledger {
  return withChangedProgress(ledger, (progress) => progress.pass([key, ...(fix ? progress.curedBy(fix) : [])]));
}

export function withEntry(ledger: Ledger, entry: Entry): Ledger {
  const entries = ledger.revised.get(entry.dir) ?? entriesOnDisk(ledger.progress.survey, entry.dir);
  const isListed = entries.some(({ key }) => key === entry.key);
  const renewed = isListed ? entries.map((old) => (old.key === entry.key ? entry : old)) : [...entries, entry];
  return { ...ledger, revised: new Map(ledger.revised).set(entry.dir, renewed) };
}
