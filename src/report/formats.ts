import { jsonReport } from './json.ts';
import { withoutWorkflowCommands } from './printable.ts';
import type { Report } from './report.ts';
import { NEXT_FILE, type Screen } from './screen.ts';
import { textReport } from './text.ts';

/** Our own marker looks like the start of a workflow command, so a character that no printable text holds stands in for it. */
function inertTextReport(report: Report, screen: Screen): string {
  return withoutWorkflowCommands(textReport(report, { ...screen, nextFile: '\0' })).replaceAll('\0', NEXT_FILE);
}

export const FORMATS = {
  text: inertTextReport,
  json: jsonReport,
  sarif: async (report) => (await import('./sarif.ts')).sarifReport(report),
  github: async (report) => (await import('./github.ts')).githubReport(report),
  markdown: async (report) => (await import('./markdown.ts')).markdownReport(report),
} satisfies Record<string, (report: Report, screen: Screen) => string | Promise<string>>;

export type FormatName = keyof typeof FORMATS;
