import { isHeld } from '../../codemod/fix.ts';
import { counted } from '../../wording.ts';
import { candidatesFor } from './candidates.ts';
import { isUndecided, withAcceptance } from './decisions.ts';
import { type Entry, matches } from './entries.ts';
import { entriesOf, seek, withChangedProgress } from './ledger.ts';
import { replay } from './reload.ts';
import {
  candidatesOf,
  isDecidable,
  listedEntries,
  type Review,
  select,
  selectedEntry,
  sessionOf,
  standingOf,
  standingWith,
  type Task,
  uncheckedRoots,
} from './review.ts';

interface Work {
  /** Whether the user is waiting for it. */
  readonly isUrgent: boolean;
  /** At most one search for a fix, or one check of a root, so that keys are read in between. */
  step(): Review;
}

/** All that is slow happens here, and never in answer to a key. */
export function nextWork(review: Review): Work | undefined {
  const { task, request } = review;
  if (request) return undefined;
  if (task) return { isUrgent: true, step: () => pursue(review, task) };
  const entry = selectedEntry(review);
  if (entry && needsProof(review, entry)) return { isUrgent: false, step: () => prove(review, entry) };
  const [dir] = uncheckedRoots(review);
  if (dir === undefined) {
    // Only the search for offers brings a preventive fix into the list, so it goes on wherever the user has moved.
    const { ledger } = review;
    const isSeeking = sessionOf(review).options.preventive && !ledger.progress.offer && !ledger.isSpent;
    return isSeeking ? { isUrgent: false, step: () => ({ ...review, ledger: seek(ledger) }) } : undefined;
  }
  const step = (): Review => {
    review.ledger.progress.survey.finish(dir);
    return { ...review };
  };
  return { isUrgent: false, step };
}

/** What the sweep passed over was not the user's decision, so it is offered again. */
export function endSweep(review: Review): Review {
  const { task, ledger, history } = review;
  if (task?.kind !== 'sweep') return review;
  const count = ledger.accepted.length - (history.at(-1)?.ledger.accepted.length ?? 0);
  return {
    ...review,
    ledger: withChangedProgress(ledger, (progress) => progress.reconsider(task.passed)),
    task: review.filter ? undefined : { kind: 'seek' },
    notice: `Accepted ${counted(count, 'fix', 'fixes')} of ${task.transform}.`,
  };
}

function needsProof(review: Review, entry: Entry): boolean {
  const candidates = candidatesOf(review);
  return isDecidable(review, entry) && (!candidates || (review.choice > 0 && !candidates.fixes[review.choice]));
}

function prove(review: Review, entry: Entry): Review {
  const session = sessionOf(review);
  const { offer } = review.ledger.progress;
  const candidates =
    offer?.key === entry.key && !entry.finding
      ? { fixes: [offer.fix], attempt: undefined, isComplete: true }
      : candidatesFor(session, entry, review.choice + 1);
  const isPastTheLast = review.choice > 0 && !candidates.fixes[review.choice];
  return {
    ...review,
    proof: { ...candidates, key: entry.key, session },
    seen: new Map(review.seen).set(entry.key, standingWith(candidates.fixes[0])),
    choice: isPastTheLast ? 0 : review.choice,
    notice: isPastTheLast && candidates.fixes.length === 1 ? 'This finding has no other fix.' : review.notice,
  };
}

function pursue(review: Review, task: Task): Review {
  if (task.kind === 'replay') {
    const [first, ...waiting] = task.waiting;
    return first ? replay({ ...review, task: { ...task, waiting } }, first) : endReplay(review);
  }
  const { offer } = review.ledger.progress;
  if (!offer) {
    if (!review.ledger.isSpent) return { ...review, ledger: seek(review.ledger) };
    return task.kind === 'sweep' ? endSweep(review) : endOfOffers(review);
  }
  const entry = entriesOf(review.ledger, offer.dir).find(({ key }) => key === offer.key);
  if (task.kind === 'seek') {
    const arrived = { ...select(review, offer.key), task: undefined };
    return entry ? prove(arrived, entry) : arrived;
  }
  const { fix } = offer;
  if (entry && !isHeld(fix) && fix.transform === task.transform && matches(entry, review.filter)) {
    return withAcceptance(select(review, entry.key), entry, fix);
  }
  const ledger = withChangedProgress(review.ledger, (progress) => progress.pass([offer.key]));
  return { ...review, ledger, task: { ...task, passed: [...task.passed, offer.key] } };
}

/** What `--write` would hold comes last, so that it cannot change how the other fixes come out. */
function endOfOffers(review: Review): Review {
  const entries = listedEntries(review);
  const held = entries.filter((entry) => isUndecided(review, entry));
  const acceptable = held.find((entry) => ['open', 'unsafe'].includes(standingOf(review, entry)));
  const next = acceptable ?? held[0] ?? selectedEntry(review) ?? entries[0];
  const end = acceptable ? [] : ['No fix is left to review. Press q for the summary.'];
  const notice = [review.notice ?? [], end].flat().join(' ') || undefined;
  return { ...select(review, next?.key), task: undefined, notice };
}

function endReplay(review: Review): Review {
  const { survey, session } = review.ledger.progress;
  const home = session.workspace.selected.find((dir) => review.selected?.startsWith(`${dir}\0`));
  if (home) survey.of(home);
  const place = selectedEntry(review) ?? listedEntries(review).find(({ dir, problem }) => problem && dir === home);
  return {
    ...select(review, place?.key),
    filter: place ? review.filter : '',
    task: place ? undefined : { kind: 'seek' },
    mode: review.fates.length > 0 ? 'reloaded' : 'list',
    notice: review.fates.length > 0 ? undefined : 'Read the files again.',
  };
}
