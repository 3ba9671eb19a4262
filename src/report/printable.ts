import { unicodeEscape } from '../hcl/quote.ts';

/** Control characters, line separators, and the marks that reorder text on the screen. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
export const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Text from a file, as one line that a terminal shows and does not obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, unicodeEscape);
}

/** GitHub's runner obeys `::command` at the start of a line and `##[command]` anywhere, on standard error too. */
export function withoutWorkflowCommands(text: string): string {
  return text.replaceAll('##[', '## [').replace(/^([^\S\n]*)::/gm, '$1: :');
}

/** Text from a file, as one line that neither a terminal nor GitHub's runner obeys. Two such texts must not touch. */
export function inert(text: string): string {
  return withoutWorkflowCommands(printable(text));
}
