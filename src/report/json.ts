import type { Fix } from '../codemod/fix.ts';
import type { Outcome } from '../codemod/run.ts';
import { causeOf, failureMark } from './cause.ts';
import { explainDeadEnd } from './dead-end.ts';
import { firstStageCommands } from './first-stage.ts';
import { noticesOf } from './notices.ts';
import { escapeCharacter, UNPRINTABLE } from './printable.ts';
import { labelOf, outcomesOf, placeOf, type Report } from './report.ts';

export function jsonReport(report: Report): string {
  const { taken, modulesOutOfSight, ignored, custom, problems } = report.result;
  const idle = noticesOf(report).map(({ at, message }) => ({
    ...placeOf(at, (path) => labelOf(report, path)),
    message,
  }));
  return jsonText({
    format_version: 1,
    findings: outcomesOf(report).map((outcome) => findingJson(outcome, report)),
    fixes: report.mode === 'write' || custom ? taken.map((fix) => writtenFixJson(fix, report)) : undefined,
    modules_out_of_sight: modulesOutOfSight,
    problems:
      problems.length > 0
        ? problems.map(({ at, message }) => ({ ...(at && placeOf(at, (path) => labelOf(report, path))), message }))
        : undefined,
    messages: custom?.messages.map(({ path, text }) => ({ file: labelOf(report, path), message: text })),
    stats: custom && Object.fromEntries(custom.stats),
    known: report.baseline?.known.size,
    ignored: ignored > 0 ? ignored : undefined,
    idle_ignores: idle.length > 0 ? idle : undefined,
  });
}

/** With nothing in it that a terminal would obey. */
export function jsonText(document: object): string {
  const text = JSON.stringify(document, null, 2);
  return `${text.replace(UNPRINTABLE, (character) => (character === '\n' ? character : escapeCharacter(character)))}\n`;
}

function findingJson(outcome: Outcome, report: Report): object {
  const { finding, fix } = outcome;
  const label = (path: string): string => labelOf(report, path);
  return {
    severity: finding.severity,
    root: label(finding.root.dir),
    environment: finding.root.declared?.environment,
    fails_at: { ...placeOf(finding.at, label), address: finding.address },
    cause: [...causeOf(finding), failureMark(finding)].map(({ at, message }) => ({ ...placeOf(at, label), message })),
    fix: fix ? fixJson(fix) : null,
    no_fix: fix
      ? undefined
      : {
          reason: explainDeadEnd(outcome, report).join(' '),
          first_stage: firstStageCommands(finding.root, [finding], report),
        },
  };
}

function fixJson({ transform, status, title, notes, holds, warnings }: Fix): object {
  return { transform, status, title, notes: [...notes, ...holds, ...warnings] };
}

function writtenFixJson(fix: Fix, report: Report): object {
  return {
    ...fixJson(fix),
    files: fix.changes.map(({ path }) => labelOf(report, path)),
    address_changes: fix.addressChanges.map(({ root, from, to, covered }) => ({
      root: labelOf(report, root),
      from,
      to,
      moved_block: covered,
    })),
  };
}
