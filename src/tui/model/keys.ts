import { isHeld } from '../../codemod/fix.ts';
import { acceptSelected, skipSelected, startSweep, undo } from './decisions.ts';
import {
  candidatesOf,
  isDecidable,
  listedEntries,
  type Mode,
  proposedFix,
  type Request,
  type Review,
  select,
  selectedEntry,
} from './review.ts';
import { endSweep } from './work.ts';

/** What keys need to know of the screen. */
export interface Viewport {
  readonly height: number;
  readonly mostScroll: number;
  readonly isSplit: boolean;
}

interface Binding {
  /** A character, or a name such as `enter` or `ctrl-d`. */
  readonly keys: readonly string[];
  /** The key and the word for it in the footer, which leaves out the last ones where room is short. */
  readonly hint?: readonly [string, string];
  applies?(review: Review, viewport: Viewport): boolean;
  act(review: Review, viewport: Viewport): Review;
}

type Action = Binding['act'];

const toMode =
  (mode: Mode): Action =>
  (review) => ({ ...review, mode, scroll: 0 });
const ask =
  (request: Request): Action =>
  (review) => ({ ...review, request });
const scrollBy =
  (lines: number, pages = 0): Action =>
  (review, { height, mostScroll }) => {
    const wanted = Math.min(review.scroll, mostScroll) + lines + Math.trunc(pages * Math.max(2, height - 2));
    return { ...review, scroll: Math.max(0, Math.min(mostScroll, wanted)) };
  };
const moveBy =
  (rows: number): Action =>
  (review) => {
    const entries = listedEntries(review);
    const index = entries.findIndex(({ key }) => key === review.selected) + rows;
    const entry = entries[Math.max(0, Math.min(entries.length - 1, index))];
    return entry ? { ...select(review, entry.key), task: undefined } : review;
  };

const overflows: Binding['applies'] = (_, { mostScroll }) => mostScroll > 0;
const hasAccepted = ({ ledger }: Review): boolean => ledger.accepted.length > 0;
const hasOthers = (review: Review): boolean => {
  const candidates = candidatesOf(review);
  return !!candidates && !!proposedFix(review) && (!candidates.isComplete || candidates.fixes.length > 1);
};
const canSkip = (review: Review): boolean => {
  const entry = selectedEntry(review);
  return !!entry && !review.task && isDecidable(review, entry);
};
const canAccept = (review: Review): boolean => !review.task && proposedFix(review) !== undefined;
const canSweep = (review: Review): boolean => {
  const fix = proposedFix(review);
  return !review.task && fix !== undefined && !isHeld(fix);
};

const PAGING: readonly Binding[] = [
  { keys: ['pagedown', ' ', 'ctrl-f'], hint: ['PgDn', 'scroll'], applies: overflows, act: scrollBy(0, 1) },
  { keys: ['pageup', 'b', 'ctrl-b'], act: scrollBy(0, -1) },
  { keys: ['ctrl-d'], act: scrollBy(0, 0.5) },
  { keys: ['ctrl-u'], act: scrollBy(0, -0.5) },
  { keys: ['J'], act: scrollBy(1) },
  { keys: ['K'], act: scrollBy(-1) },
];
const READING: readonly Binding[] = [
  ...PAGING,
  { keys: ['j', 'down'], act: scrollBy(1) },
  { keys: ['k', 'up'], act: scrollBy(-1) },
];

const BINDINGS: Readonly<Record<Mode, readonly Binding[]>> = {
  list: [
    {
      keys: ['y'],
      hint: ['y', 'accept'],
      applies: (review) => canAccept(review) && proposedFix(review)?.status !== 'needs-state',
      act: acceptSelected,
    },
    // On a fix that needs state the key is not offered, and still answers with the reason.
    { keys: ['y'], applies: canAccept, act: acceptSelected },
    { keys: ['n'], hint: ['n', 'skip'], applies: canSkip, act: skipSelected },
    {
      keys: ['a'],
      hint: ['a', 'all'],
      applies: canSweep,
      act: startSweep,
    },
    { keys: ['u'], hint: ['u', 'undo'], applies: ({ history }) => history.length > 0, act: undo },
    { keys: ['escape'], hint: ['Esc', 'unfilter'], applies: ({ filter }) => !!filter, act: (r) => withFilter(r, '') },
    {
      keys: ['tab'],
      hint: ['Tab', 'other fix'],
      applies: hasOthers,
      act: (review) => ({ ...review, choice: review.choice + 1, scroll: 0 }),
    },
    ...PAGING,
    { keys: ['j', 'down'], hint: ['j/k', 'move'], applies: (r) => listedEntries(r).length > 0, act: moveBy(1) },
    { keys: ['k', 'up'], act: moveBy(-1) },
    { keys: ['g', 'home'], act: moveBy(Number.NEGATIVE_INFINITY) },
    { keys: ['G', 'end'], act: moveBy(Number.POSITIVE_INFINITY) },
    { keys: ['e'], hint: ['e', 'edit'], applies: (review) => !!selectedEntry(review)?.at, act: ask('edit') },
    { keys: ['/'], hint: ['/', 'filter'], act: (review) => ({ ...review, mode: 'filter', task: undefined }) },
    {
      keys: ['s'],
      hint: ['s', 'layout'],
      applies: (review) => !!(proposedFix(review) ?? selectedEntry(review)?.cure),
      act: (review, { isSplit }) => ({ ...review, isSplit: !isSplit }),
    },
    { keys: ['r'], act: ask('reload') },
    { keys: ['?'], hint: ['?', 'help'], act: toMode('help') },
    { keys: ['q'], hint: ['q', 'finish'], act: toMode('summary') },
  ],
  filter: [
    { keys: ['enter'], hint: ['Enter', 'keep'], act: toMode('list') },
    { keys: ['escape'], hint: ['Esc', 'clear'], act: (review) => withFilter({ ...review, mode: 'list' }, '') },
    { keys: ['backspace'], act: (review) => withFilter(review, [...review.filter].slice(0, -1).join('')) },
    { keys: ['ctrl-u'], act: (review) => withFilter(review, '') },
    { keys: ['down'], act: moveBy(1) },
    { keys: ['up'], act: moveBy(-1) },
  ],
  assumption: [
    { keys: ['y'], hint: ['y', 'it holds, accept the fix'], act: acceptSelected },
    { keys: ['n', 'escape', 'q'], hint: ['n', 'back'], act: toMode('list') },
    ...READING,
  ],
  summary: [
    { keys: ['y', 'w'], hint: ['y', 'write'], applies: hasAccepted, act: ask('write') },
    { keys: ['d'], hint: ['d', 'discard and quit'], applies: hasAccepted, act: ask('discard') },
    { keys: ['q', 'y', 'enter'], hint: ['q', 'quit'], applies: (review) => !hasAccepted(review), act: ask('discard') },
    { keys: ['escape', 'n'], hint: ['n', 'back to the review'], act: toMode('list') },
    ...READING,
  ],
  help: [{ keys: ['escape', '?', 'q', 'enter'], hint: ['Esc', 'back'], act: toMode('list') }, ...READING],
  reloaded: [{ keys: ['enter', 'escape', 'q'], hint: ['Enter', 'go on'], act: toMode('list') }, ...READING],
};

function bindingsOf(review: Review): readonly Binding[] {
  if (review.task?.kind === 'sweep') return [{ keys: ['escape'], hint: ['Esc', 'stop'], act: endSweep }];
  return review.task?.kind === 'replay' ? [] : BINDINGS[review.mode];
}

export function press(review: Review, key: string, viewport: Viewport): Review {
  if (key === 'ctrl-c') return { ...review, request: 'abort' };
  if (review.request) return review;
  const quiet = { ...review, notice: undefined };
  const binding = bindingsOf(review).find(
    (each) => each.keys.includes(key) && (each.applies?.(review, viewport) ?? true),
  );
  if (binding) return binding.act(quiet, viewport);
  return review.mode === 'filter' && [...key].length === 1 ? withFilter(quiet, review.filter + key) : review;
}

/** The keys that do something now. */
export function hintsOf(review: Review, viewport: Viewport): (readonly [string, string])[] {
  return bindingsOf(review).flatMap(({ hint, applies }) =>
    hint && (applies?.(review, viewport) ?? true) ? [hint] : [],
  );
}

function withFilter(review: Review, filter: string): Review {
  const filtered = { ...review, filter };
  return select(filtered, (selectedEntry(filtered) ?? listedEntries(filtered)[0])?.key ?? review.selected);
}
