import type { Fix } from '../codemod/fix.ts';
import type { Outcome } from '../codemod/run.ts';
import { type Finding, originsOf } from '../plan/finding.ts';

/** Findings that have one cause or one fix. An error comes before a warning. */
export type Group = [Outcome, ...Outcome[]];

export function groupByCause(outcomes: readonly Outcome[]): Group[] {
  const groups = new Map<Fix | string, Group>();
  const isWarning = ({ finding }: Outcome): number => Number(finding.severity === 'warning');
  for (const outcome of outcomes.toSorted((a, b) => isWarning(a) - isWarning(b))) {
    const keys = [...(outcome.fix ? [outcome.fix] : []), causeKey(outcome.finding)];
    const known = keys.map((key) => groups.get(key)).find((group) => group !== undefined);
    known?.push(outcome);
    const group = known ?? [outcome];
    for (const key of keys) if (!groups.has(key)) groups.set(key, group);
  }
  return [...new Set(groups.values())];
}

/** All the data sources that one `depends_on` defers have one cause. */
function causeKey(finding: Finding): string {
  const causes = originsOf(finding).map(({ waitsFor, resource, subject }) =>
    waitsFor ? `${waitsFor.at.source.path}:${waitsFor.at.start}` : (resource ?? subject),
  );
  return JSON.stringify([finding.root.dir, finding.severity, [...new Set(causes)].sort()]);
}
