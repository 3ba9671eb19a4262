import type { Outcome, RunResult } from '../codemod/run.ts';
import { positionOf } from '../hcl/position.ts';

export function textReport(result: RunResult, outcomes: readonly Outcome[]): string {
  const lines = outcomes.flatMap(({ finding: { severity, address, at }, fix, attempt }) => [
    `${severity}: ${address} at ${result.workspace.repository.disk.label(at.source.path)}:${positionOf(at.source, at.start).line}`,
    ...(fix ? [`  fix (${fix.transform}, ${fix.status}): ${fix.title}`, ...fix.notes, ...fix.holds] : []),
    ...(attempt ? [`  no fix: ${attempt.transform} would ${attempt.effect}`] : []),
  ]);
  return `${[...lines, `${outcomes.length} findings, ${result.taken.length} fixes`].join('\n')}\n`;
}
