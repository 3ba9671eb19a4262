import { jsonReport } from './json.ts';
import type { Report } from './report.ts';
import type { Screen } from './screen.ts';
import { textReport } from './text.ts';

export const FORMATS = {
  text: textReport,
  json: jsonReport,
  sarif: async (report) => (await import('./sarif.ts')).sarifReport(report),
  github: async (report) => (await import('./github.ts')).githubReport(report),
  markdown: async (report) => (await import('./markdown.ts')).markdownReport(report),
} satisfies Record<string, (report: Report, screen: Screen) => string | Promise<string>>;

export type FormatName = keyof typeof FORMATS;
