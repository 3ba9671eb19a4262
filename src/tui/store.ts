import { press } from './model/keys.ts';
import type { Review } from './model/review.ts';
import { nextWork } from './model/work.ts';
import { isTooSmall, layOut, type Size } from './view/panes.ts';

/** Work that nobody waits for leaves this long after a key, so that a held key moves smoothly. */
const PAUSE_AFTER_KEY_MS = 60;
/** Steps run back to back for this long before the screen is drawn. */
const SLICE_MS = 100;

/** Holds the current review, and does its slow work in the gaps between keys. */
export class Store {
  #review: Review;
  #timer: NodeJS.Timeout | undefined;
  #lastKey = 0;
  readonly #listeners = new Set<() => void>();
  readonly #onError: (error: unknown) => void;

  constructor(review: Review, onError: (error: unknown) => void) {
    this.#review = review;
    this.#onError = onError;
  }

  readonly get = (): Review => this.#review;

  /** Work goes on only while somebody watches. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#schedule();
    return () => {
      this.#listeners.delete(listener);
      this.#schedule();
    };
  };

  press(typed: readonly string[], size: Size): void {
    // Nobody is to accept a fix that the screen does not show.
    const keys = isTooSmall(size) ? typed.filter((key) => key === 'ctrl-c') : typed;
    this.#lastKey = performance.now();
    this.#update((start) => keys.reduce((review, key) => press(review, key, layOut(review, size).viewport), start));
  }

  #update(change: (review: Review) => Review): void {
    try {
      this.#review = change(this.#review);
      // Arrow keys that arrive together are drawn once.
      queueMicrotask(() => {
        for (const listener of this.#listeners) listener();
      });
      this.#schedule();
    } catch (error) {
      this.#onError(error);
    }
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const work = this.#listeners.size > 0 ? nextWork(this.#review) : undefined;
    if (!work) return;
    const pause = work.isUrgent ? 0 : this.#lastKey + PAUSE_AFTER_KEY_MS - performance.now();
    this.#timer = setTimeout(() => this.#update(workForASlice), Math.max(1, pause));
  }
}

function workForASlice(start: Review): Review {
  const deadline = performance.now() + SLICE_MS;
  let review = start;
  for (let work = nextWork(review); work; work = nextWork(review)) {
    review = work.step();
    // A fix that is ready is shown before any more roots are checked.
    if (performance.now() >= deadline || review.proof !== start.proof) break;
  }
  return review;
}
