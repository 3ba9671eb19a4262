import { jsonReport } from './json.ts';
import type { Report, Screen } from './report.ts';
import { textReport } from './text.ts';

export const FORMATS = {
  text: textReport,
  json: jsonReport,
} satisfies Record<string, (report: Report, screen: Screen) => string>;

export type FormatName = keyof typeof FORMATS;
