import { diffLines } from 'diff';
import type { Fix } from '../../codemod/fix.ts';
import type { Session } from '../../codemod/session.ts';
import { resultsFor } from './candidates.ts';
import { remember, withAcceptance } from './decisions.ts';
import { type Acceptance, entriesOf, withChangedProgress, withEntry } from './ledger.ts';
import { allEntries, type Fate, openReview, type Review, sessionOf } from './review.ts';

/** Starts again from the files as they are now, and sets about making the same decisions. */
export function reload(review: Review, session: Session): Review {
  const { passed } = review.ledger.progress;
  const fresh = openReview(session);
  const skippedProposals = allEntries(review).filter(
    ({ key, dir, finding, cure }) => passed.has(key) && !finding && !cure && session.workspace.selected.includes(dir),
  );
  const ledger = withChangedProgress(skippedProposals.reduce(withEntry, fresh.ledger), (next) =>
    next.pass([...passed]),
  );
  const waiting = [...review.fates.filter(({ fate }) => fate === 'waiting'), ...review.ledger.accepted];
  const { selected, filter, isSplit } = review;
  return { ...fresh, ledger, selected, filter, isSplit, task: { kind: 'replay', waiting } };
}

/** A yes carries over only to a fix that is proved afresh and makes the very same change. */
export function replay(review: Review, earlier: Acceptance): Review {
  const { entry } = earlier;
  const session = sessionOf(review);
  const meets = (next: Review, fate: Fate['fate']): Review => ({
    ...next,
    fates: [...next.fates, { ...earlier, fate }],
  });
  if (!session.workspace.selected.includes(entry.dir)) return meets(review, 'needless');
  const { survey } = review.ledger.progress;
  const isBroken = (dir: string): boolean => 'problems' in survey.start.plans(dir);
  if (survey.of(entry.dir).problems.length > 0) return meets(review, 'waiting');

  const current = entriesOf(review.ledger, entry.dir).find(({ key, cure }) => key === entry.key && !cure);
  if (entry.finding && !current) return meets(review, 'needless');
  const agreed = substanceOf(earlier.fix);
  for (const fix of resultsFor(session, entry)) {
    if (!('status' in fix) || substanceOf(fix) !== agreed) continue;
    const { history } = remember({ ...review, selected: entry.key });
    return meets(withAcceptance({ ...review, history }, current ?? entry, fix), 'kept');
  }
  return meets(review, earlier.fix.roots.some(isBroken) ? 'waiting' : 'changed');
}

/** What the user agreed to, wherever in its files it now falls and however it is aligned. */
function substanceOf({ changes, status, holds, addressChanges }: Fix): string {
  const squeezed = (text = ''): string => text.replace(/ +=/g, ' =');
  const edits = changes.map(({ path, before, after }) => [
    path,
    diffLines(squeezed(before), squeezed(after)).flatMap(({ added, removed, value }) =>
      added || removed ? [added, value.trim()] : [],
    ),
  ]);
  return JSON.stringify([edits, status, holds, addressChanges]);
}
