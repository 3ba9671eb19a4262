import type { Fix } from '../../codemod/fix.ts';
import { keyOf, keyOfStage } from '../../codemod/progress.ts';
import type { Attempt, Session } from '../../codemod/session.ts';
import { bestFix } from '../../codemod/verdict.ts';
import type { Finding } from '../../plan/finding.ts';
import type { Entry } from './entries.ts';

export interface Candidates {
  /** The one that `--write` would choose comes first. */
  readonly fixes: readonly Fix[];
  readonly attempt: Attempt | undefined;
  /** Whether it is certain that there are no more. */
  readonly isComplete: boolean;
}

interface Search {
  readonly found: (Fix | Attempt)[];
  readonly rest: Iterator<Fix | Attempt>;
}

const searches = new WeakMap<Session, Map<string, Search>>();

/** Like `Session.fixesFor`, but nothing is proved twice. */
export function* rememberedFixes(session: Session, finding: Finding): Iterable<Fix | Attempt> {
  const ofSession = searches.get(session) ?? new Map<string, Search>();
  const search = ofSession.get(keyOf(finding)) ?? { found: [], rest: session.fixesFor(finding)[Symbol.iterator]() };
  searches.set(session, ofSession.set(keyOf(finding), search));
  yield* search.found;
  for (let next = search.rest.next(); !next.done; next = search.rest.next()) {
    search.found.push(next.value);
    yield next.value;
  }
}

/** What can be done for a finding, or for a preventive proposal, in this session. */
export function resultsFor(session: Session, { key, dir }: Entry): Iterable<Fix | Attempt> {
  const finding = session.findings(dir).find((each) => keyOf(each) === key);
  if (finding) return rememberedFixes(session, finding);
  return session.options.preventive ? [...session.preventiveFixes(dir, (stage) => keyOfStage(stage) !== key)] : [];
}

/** Proves no more than it takes to have `count` of them. */
export function candidatesFor(session: Session, entry: Entry, count: number): Candidates {
  const { fix: best, attempt } = bestFix(resultsFor(session, entry), session.options);
  const fixes = best ? [best] : [];
  if (!best || !entry.finding) return { fixes, attempt, isComplete: true };
  for (const result of resultsFor(session, entry)) {
    if ('status' in result && result !== best) fixes.push(result);
    if (fixes.length >= count) return { fixes, attempt, isComplete: false };
  }
  return { fixes, attempt, isComplete: true };
}
