import { type Fix, isHeld } from '../../codemod/fix.ts';
import type { Entry } from './entries.ts';
import { accept, entriesOf, skip } from './ledger.ts';
import { isDecidable, listedEntries, proposedFix, type Review, select, selectedEntry } from './review.ts';

export function acceptSelected(review: Review): Review {
  const entry = selectedEntry(review);
  const fix = proposedFix(review);
  if (!entry || !fix) return review;
  if (fix.status === 'needs-state') {
    const why = fix.obstacles.includes('state') ? 'needs state' : 'is held';
    return {
      ...review,
      scroll: 0,
      notice: `This fix ${why}, so it cannot be accepted. Above is what unlocks it.`,
    };
  }
  if (fix.status === 'unsafe' && review.mode !== 'assumption') return { ...review, mode: 'assumption', scroll: 0 };
  return moveOn(withAcceptance(remember(review), entry, fix), review);
}

export function skipSelected(review: Review): Review {
  const entry = selectedEntry(review);
  if (!entry) return review;
  return moveOn({ ...remember(review), ledger: skip(review.ledger, entry, proposedFix(review)) }, review);
}

/** The whole sweep is one decision, to one undo. */
export function startSweep(review: Review): Review {
  const entry = selectedEntry(review);
  const fix = proposedFix(review);
  if (!entry || !fix || isHeld(fix)) return review;
  const task = { kind: 'sweep', transform: fix.transform, passed: [] } as const;
  return { ...withAcceptance(remember(review), entry, fix), task };
}

export function undo(review: Review): Review {
  const last = review.history.at(-1);
  if (!last) return review;
  const undone = { ...review, ...last, history: review.history.slice(0, -1), seen: new Map(), task: undefined };
  return { ...undone, filter: selectedEntry(undone) ? review.filter : '', choice: 0, scroll: 0, notice: 'Undone.' };
}

export function remember(review: Review): Review {
  const { ledger, selected, history } = review;
  return { ...review, history: [...history, { ledger, selected }] };
}

export function withAcceptance(review: Review, entry: Entry, fix: Fix): Review {
  const seen = new Map(review.seen);
  for (const dir of fix.roots) for (const { key } of entriesOf(review.ledger, dir)) seen.delete(key);
  return { ...review, ledger: accept(review.ledger, entry, fix), seen, choice: 0, scroll: 0 };
}

export function isUndecided(review: Review, entry: Entry): boolean {
  return isDecidable(review, entry) && !review.ledger.progress.passed.has(entry.key);
}

/** Whoever takes the fixes as they come gets them in the order of `--write`. Whoever went elsewhere goes on from there. */
function moveOn(decided: Review, before: Review): Review {
  const review: Review = { ...decided, mode: 'list', task: undefined };
  const wasOffer = before.ledger.progress.offer?.key === review.selected;
  const entries = wasOffer && !review.filter ? [] : listedEntries(review);
  const index = entries.findIndex(({ key }) => key === review.selected);
  const ahead = [...entries.slice(index + 1), ...(review.filter ? entries : [])];
  const next = ahead.find((entry) => isUndecided(review, entry));
  if (next) return select(review, next.key);
  if (review.filter) return { ...review, notice: 'Nothing that matches is left to review. Esc clears the filter.' };
  return { ...review, task: { kind: 'seek' } };
}
