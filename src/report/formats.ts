import { jsonReport } from './json.ts';
import { textReport } from './text.ts';

export const FORMATS = { text: textReport, json: jsonReport };
export type FormatName = keyof typeof FORMATS;
