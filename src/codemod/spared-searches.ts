import type { Span } from '../hcl/ast.ts';
import { type Finding, stepsOf } from '../plan/finding.ts';
import type { Fix } from './fix.ts';
import type { Attempt } from './session.ts';
import type { Files } from './transform.ts';
import { turningPoint } from './turning-point.ts';
import type { Verdict } from './verdict.ts';

/** Each search goes over the whole root, so one for each of a thousand instances of a module would take minutes. */
const MOST_VAIN_SEARCHES_PER_ROUTE = 10;

/** New keys for a shared module are worked out and proved for all its callers, and each caller would do that anew. */
const MOST_ROOTS_THAT_SEEK_MOVES = 10;

interface VainSearches {
  readonly roots: ReadonlySet<string>;
  readonly attempt: Attempt | undefined;
}

const placeOf = ({ source, start }: Span): string => `${source.path}:${start}`;

/** The same for the instances of a block that fail through the same code. */
function routeOf(finding: Finding): string {
  const places = stepsOf(finding).map(({ expression }) => placeOf(expression));
  return [finding.root.dir, finding.staticAddress, ...new Set(places)].join('\0');
}

/** What the searches that gave nothing to write say of those that are still to come. */
export class SparedSearches {
  readonly #files: Files;
  #vainByRoute = new Map<string, number>();
  #vainByTurn = new Map<string, VainSearches>();
  /** By the keys of the findings that they cure. They are only for reports, since they may be out of date. */
  #heldMoves = new Map<string, Fix>();

  constructor(files: Files) {
    this.#files = files;
  }

  copy(): SparedSearches {
    const copy = new SparedSearches(this.#files);
    copy.#vainByRoute = new Map(this.#vainByRoute);
    copy.#vainByTurn = new Map(this.#vainByTurn);
    copy.#heldMoves = new Map(this.#heldMoves);
    return copy;
  }

  /** Counts a search that found no fix at all, and gives those of the `open` findings that are no longer worth one. */
  noteVain(finding: Finding, verdict: Verdict, open: () => readonly Finding[]): Finding[] {
    this.#noteVainMoves(finding, verdict);
    const route = routeOf(finding);
    const searches = (this.#vainByRoute.get(route) ?? 0) + 1;
    this.#vainByRoute.set(route, searches);
    return searches < MOST_VAIN_SEARCHES_PER_ROUTE ? [] : open().filter((other) => routeOf(other) === route);
  }

  /** `cured` gives the keys of the findings that the fix cures, in all of its roots. */
  noteHeld(fix: Fix, cured: () => readonly string[]): void {
    if (new Set(fix.addressChanges.map(({ root }) => root)).size <= MOST_ROOTS_THAT_SEEK_MOVES) return;
    for (const key of cured()) this.#heldMoves.set(key, fix);
  }

  noteTaken({ roots }: Fix): void {
    this.#vainByRoute.clear();
    // A change to the code of one root leaves the others as they are.
    if (roots.length === 1) return;
    this.#vainByTurn.clear();
    this.#heldMoves.clear();
  }

  heldMoveFor(key: string): Fix | undefined {
    return this.#heldMoves.get(key);
  }

  /** What came of moving instances in the many other roots that fail as this one does, if that is known. */
  verdictOnMoves(finding: Finding, key: string): Verdict | undefined {
    const fix = this.#heldMoves.get(key);
    if (fix) return { fix, attempt: undefined };
    const turn = this.#vainByTurn.size > 0 ? this.#turnOf(finding) : undefined;
    const vain = turn ? this.#vainByTurn.get(turn) : undefined;
    return vain?.roots.size === MOST_ROOTS_THAT_SEEK_MOVES ? { fix: undefined, attempt: vain.attempt } : undefined;
  }

  #noteVainMoves(finding: Finding, { movesTried }: Verdict): void {
    // What only failed to cure this root may well cure another.
    const turn = movesTried?.every(({ cures }) => cures) ? this.#turnOf(finding) : undefined;
    if (!turn) return;
    const roots = new Set(this.#vainByTurn.get(turn)?.roots).add(finding.root.dir);
    const first = movesTried?.[0];
    const attempt = first && { ...first, effect: first.effectForOthers ?? first.effect };
    if (roots.size <= MOST_ROOTS_THAT_SEEK_MOVES) this.#vainByTurn.set(turn, { roots, attempt });
  }

  /** The same for the roots in which a block loses its keys at one place. Where that may not be edited, each is on its own. */
  #turnOf(finding: Finding): string | undefined {
    const at = turningPoint(stepsOf(finding).reverse())?.at;
    return at && this.#files.isEditable(at.source.path) ? `${placeOf(at)}\0${placeOf(finding.argument)}` : undefined;
  }
}
