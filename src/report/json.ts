import type { Outcome, RunResult } from '../codemod/run.ts';
import type { Span } from '../hcl/ast.ts';
import { positionOf } from '../hcl/position.ts';
import { originsOf } from '../plan/finding.ts';

export function jsonReport(result: RunResult, outcomes: readonly Outcome[]): string {
  const place = ({ source, start }: Span): object => ({
    file: result.workspace.repository.disk.label(source.path),
    ...positionOf(source, start),
  });
  const findings = outcomes.map(({ finding, fix, attempt }) => ({
    severity: finding.severity,
    fails_at: { ...place(finding.at), address: finding.address },
    cause: originsOf(finding).map(({ at, subject }) => ({
      ...place(at ?? finding.at),
      message: `${subject} is known only after apply`,
    })),
    fix: fix
      ? { transform: fix.transform, status: fix.status, notes: [...fix.notes, ...fix.holds, ...fix.warnings] }
      : null,
    why_no_fix: attempt && `${attempt.transform} would ${attempt.effect}`,
  }));
  return `${JSON.stringify({ format_version: 1, findings }, null, 2)}\n`;
}
