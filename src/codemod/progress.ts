import { attempt } from '../config/config-error.ts';
import { parsed } from '../config/parse.ts';
import type { Span } from '../hcl/ast.ts';
import { textOf } from '../hcl/edits.ts';
import type { Finding } from '../plan/finding.ts';
import type { Stage } from './draft.ts';
import { type Fix, type FixOptions, isWritable } from './fix.ts';
import type { Attempt, Session } from './session.ts';
import { SparedSearches } from './spared-searches.ts';
import type { Survey } from './survey.ts';
import { bestFix, type Verdict } from './verdict.ts';

/** The writable fix whose turn it is. */
export interface Offer {
  /** That of its finding, or of its proposal if it is preventive. */
  readonly key: string;
  readonly dir: string;
  readonly fix: Fix;
}

type FixesFor = (session: Session, finding: Finding) => Iterable<Fix | Attempt>;

/** Far more than any root needs. It ends a run in which two transforms undo each other. */
const MOST_FIXES_PER_ROOT = 500;

export const keyOf = ({ root, address }: Finding): string => `${root.dir}\0${address}`;

/** It names no offsets, which the fixes before it would shift. */
export function keyOfStage({ transform, proposal }: Stage): string {
  const edits = proposal.edits.map((edit) => [edit.source.path, headerAround(edit), textOf(edit), edit.text]);
  return JSON.stringify([transform.name, proposal.title, edits]);
}

function headerAround({ source, start }: Span): string[] {
  const block = attempt(() => parsed(source))?.body.blocks.find((each) => each.start <= start && start < each.end);
  return block ? [block.type, ...block.labels] : [];
}

export function wantsFix({ severity }: Finding, { preventive }: FixOptions): boolean {
  return severity === 'error' || preventive === true;
}

/** The one order in which fixes are taken, a step at a time, so that a write and a review of them all agree. */
export class Progress {
  readonly survey: Survey;
  readonly #fixesFor: FixesFor;
  session: Session;
  taken: Fix[] = [];
  /** It stands until a fix is taken or passed over. */
  offer: Offer | undefined;
  #queue: readonly string[];
  #position = 0;
  #cures = new Map<string, Fix>();
  #verdicts = new Map<string, Verdict>();
  #settled = new Set<string>();
  #fixCounts = new Map<string, number>();
  #passed = new Set<string>();
  /** The findings that have no writable fix in this session. */
  #judged = new Set<string>();
  /** The preventive proposals that came to nothing in this visit to a root. */
  #declined = new Set<string>();
  #spared: SparedSearches;

  constructor(survey: Survey, fixesFor: FixesFor = (session, finding) => session.fixesFor(finding)) {
    this.survey = survey;
    this.#fixesFor = fixesFor;
    this.session = survey.start;
    this.#spared = new SparedSearches(survey.start.workspace);
    this.#queue = survey.start.workspace.selected;
  }

  /** A copy that goes its own way from here. */
  fork(): Progress {
    const copy = new Progress(this.survey, this.#fixesFor);
    copy.session = this.session;
    copy.taken = [...this.taken];
    copy.offer = this.offer;
    copy.#queue = this.#queue;
    copy.#position = this.#position;
    copy.#cures = new Map(this.#cures);
    copy.#verdicts = new Map(this.#verdicts);
    copy.#settled = new Set(this.#settled);
    copy.#fixCounts = new Map(this.#fixCounts);
    copy.#passed = new Set(this.#passed);
    copy.#judged = new Set(this.#judged);
    copy.#spared = this.#spared.copy();
    copy.#declined = new Set(this.#declined);
    return copy;
  }

  get passed(): ReadonlySet<string> {
    return this.#passed;
  }

  cureOf(key: string): Fix | undefined {
    return this.#cures.get(key);
  }

  verdictOf(key: string): Verdict | undefined {
    return this.#verdicts.get(key);
  }

  /** Searches one finding's fixes, or moves on by one root. False once nothing is left to offer. */
  step(): boolean {
    const dir = this.#queue[this.#position];
    if (dir === undefined) {
      // A fix to a shared module can unlock one that an earlier root had to go without.
      this.#queue = this.survey.failing().filter((failing) => !this.#settled.has(failing));
      this.#position = 0;
      return this.#queue.length > 0;
    }
    if (this.offer || this.#search(dir)) return true;
    this.session.endSearch();
    this.survey.finish(dir);
    this.#settled.add(dir);
    this.#enter(this.#position + 1);
    return true;
  }

  /** The fix must have come from the current session, for a finding or a proposal in `dir`. */
  take({ fix, dir }: Omit<Offer, 'key'>): void {
    for (const key of this.curedBy(fix)) {
      if (!this.#cures.has(key)) this.#cures.set(key, fix);
      this.#verdicts.delete(key);
      this.#passed.delete(key);
    }
    for (const root of fix.roots) this.#settled.delete(root);
    this.#fixCounts.set(dir, (this.#fixCounts.get(dir) ?? 0) + 1);
    this.#judged.clear();
    this.#spared.noteTaken(fix);
    this.taken.push(fix);
    this.session = this.session.after(fix);
    this.offer = undefined;
  }

  /** These are not offered again. */
  pass(keys: readonly string[]): void {
    for (const key of keys) this.#passed.add(key);
    if (this.offer && this.#passed.has(this.offer.key)) this.offer = undefined;
  }

  /** Takes back a `pass`, which takes another round of the roots. */
  reconsider(keys: readonly string[]): void {
    if (keys.length === 0) return;
    for (const key of keys) this.#passed.delete(key);
    this.#settled.clear();
    this.#queue = this.session.workspace.selected;
    this.offer = undefined;
    this.#enter(0);
  }

  /** The keys of the findings that a fix from the current session would cure. */
  curedBy(fix: Fix, dirs = fix.roots): string[] {
    const next = this.session.after(fix);
    return dirs.flatMap((dir) => {
      const left = new Map(next.findings(dir).map((finding) => [keyOf(finding), finding.severity]));
      return this.session
        .findings(dir)
        .filter((finding) => !finding.blocked && left.get(keyOf(finding)) !== finding.severity)
        .map(keyOf);
    });
  }

  /** Gives a verdict to the findings that were passed over or not reached. */
  judgeTheRest(): void {
    for (const dir of this.survey.failing()) {
      for (const finding of this.#wanting(dir)) {
        const key = keyOf(finding);
        if (this.#judged.has(key) || (this.#settled.has(dir) && !this.#passed.has(key))) continue;
        this.#record(finding, this.#judge(finding));
      }
    }
  }

  #enter(position: number): void {
    this.#position = position;
    this.#judged.clear();
    this.#declined.clear();
  }

  /** False once the root has nothing more to offer. */
  #search(dir: string): boolean {
    const { options } = this.session;
    const { findings, problems } = this.survey.of(dir);
    if (problems.length > 0 || (findings.length === 0 && !options.preventive)) return false;
    if ((this.#fixCounts.get(dir) ?? 0) >= MOST_FIXES_PER_ROOT) return false;
    const open = this.#wanting(dir).filter((each) => !this.#judged.has(keyOf(each)) && !this.#passed.has(keyOf(each)));
    // A finding that had no fix is tried again only after the others, so that it is not searched once for each of them.
    const finding = open.find((each) => !this.#verdicts.has(keyOf(each))) ?? open[0];
    if (!finding) {
      this.offer = options.preventive ? this.#preventiveOffer(dir) : undefined;
      return this.offer !== undefined;
    }
    const verdict = this.#judge(finding);
    if (verdict.fix && isWritable(verdict.fix, options)) this.offer = { key: keyOf(finding), dir, fix: verdict.fix };
    else this.#record(finding, verdict);
    return true;
  }

  #wanting(dir: string): Finding[] {
    return this.session.findings(dir).filter((finding) => wantsFix(finding, this.session.options));
  }

  #judge(finding: Finding): Verdict {
    const { session } = this;
    const { options } = session;
    const ofOthers = this.#spared.verdictOnMoves(finding, keyOf(finding));
    if (!ofOthers) return bestFix(this.#fixesFor(session, finding), options);
    const transforms = options.transforms.filter(({ rank }) => rank !== 'moves');
    const own = bestFix(session.fixesFor(finding, transforms), options);
    if (ofOthers.fix) return own.fix && isWritable(own.fix, options) ? own : ofOthers;
    return own.fix ? own : { fix: undefined, attempt: own.attempt ?? ofOthers.attempt };
  }

  #record(finding: Finding, verdict: Verdict): void {
    for (const key of [keyOf(finding), ...this.#settledWith(finding, verdict)]) {
      this.#judged.add(key);
      this.#verdicts.set(key, verdict);
    }
  }

  /** The keys of the other findings of a root that need no search of their own. */
  #settledWith(finding: Finding, verdict: Verdict): string[] {
    const { fix } = verdict;
    const { dir } = finding.root;
    const open = (): Finding[] => this.#wanting(dir).filter((other) => !this.#judged.has(keyOf(other)));
    if (!fix) return this.#spared.noteVain(finding, verdict, open).map(keyOf);
    const isShared = (key: string): boolean => this.#spared.heldMoveFor(key) === fix;
    if (isShared(keyOf(finding))) return open().map(keyOf).filter(isShared);
    if (!isWritable(fix, this.session.options)) this.#spared.noteHeld(fix, () => this.curedBy(fix));
    return this.curedBy(fix, [dir]);
  }

  #preventiveOffer(dir: string): Offer | undefined {
    let key = '';
    const skip = (stage: Stage): boolean => {
      key = keyOfStage(stage);
      return this.#passed.has(key) || this.#declined.size === this.#declined.add(key).size;
    };
    for (const fix of this.session.preventiveFixes(dir, skip)) {
      if (!isWritable(fix, this.session.options)) continue;
      this.#declined.delete(key);
      return { key, dir, fix };
    }
    return undefined;
  }
}
