import { Char, skipWhiteSpace, skipWhiteSpaceBack } from './characters.ts';
import type { Scanner } from './scanner.ts';

/** Template text up to a sequence or through a line end. `~` and `<<-` act on one such run at a time. */
export interface TextRun {
  readonly kind: 'text';
  readonly start: number;
  readonly end: number;
  value: string;
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const UNICODE_ESCAPE = /u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}/y;

export function opensSequence(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return (code === Char.Dollar || code === Char.Percent) && text.charCodeAt(offset + 1) === Char.OpenBrace;
}

/** In quotes, a run stops before the closing quote or a line end. */
export function scanText(scanner: Scanner, start: number, isQuoted: boolean): TextRun {
  const { text } = scanner;
  let value = '';
  let copied = start;
  let offset = start;
  for (; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === Char.Dollar || code === Char.Percent) {
      if (opensSequence(text, offset)) break;
      if (text.charCodeAt(offset + 1) !== code || !opensSequence(text, offset + 1)) continue;
      value += text.slice(copied, offset);
      copied = offset + 1;
      offset += 2;
    } else if (!isQuoted) {
      if (code === Char.Return && text.charCodeAt(offset + 1) !== Char.LineFeed) throw scanner.invalidCharacter(offset);
      if (code !== Char.LineFeed) continue;
      offset++;
      break;
    } else if (code === Char.Backslash) {
      const { character, end } = scanEscape(scanner, offset);
      value += text.slice(copied, offset) + character;
      copied = end;
      offset = end - 1;
    } else if (code === Char.Quote || code === Char.LineFeed || code === Char.Return) {
      break;
    }
  }
  return { kind: 'text', start, end: offset, value: value + text.slice(copied, offset) };
}

function scanEscape(scanner: Scanner, start: number): { character: string; end: number } {
  const character = ESCAPES[scanner.text.charAt(start + 1)];
  if (character !== undefined) return { character, end: start + 2 };
  UNICODE_ESCAPE.lastIndex = start + 1;
  if (!UNICODE_ESCAPE.test(scanner.text)) {
    const detail = 'The escapes are \\n, \\r, \\t, \\", \\\\, \\uNNNN and \\UNNNNNNNN.';
    throw scanner.error('Invalid escape sequence', detail, start, start + 2);
  }
  const end = UNICODE_ESCAPE.lastIndex;
  const codePoint = Number.parseInt(scanner.text.slice(start + 2, end), 16);
  if (codePoint > 0x10ffff || (codePoint >= 0xd800 && codePoint <= 0xdfff)) {
    throw scanner.error('Invalid escape sequence', 'No Unicode character has this number.', start, end);
  }
  return { character: String.fromCodePoint(codePoint), end };
}

export function stripStart(run: TextRun): void {
  run.value = run.value.slice(skipWhiteSpace(run.value, 0, run.value.length));
}

export function stripEnd(run: TextRun): void {
  run.value = run.value.slice(0, skipWhiteSpaceBack(run.value, run.value.length, 0));
}

/**
 * Applies `<<-`, after any `~`. `undefined` stands for a sequence, which has no indentation when it starts a line.
 * Blank lines neither count nor change.
 */
export function removeCommonIndentation(runs: readonly (TextRun | undefined)[]): void {
  const indented: TextRun[] = [];
  let common = Number.POSITIVE_INFINITY;
  let startsLine = true;
  for (const run of runs) {
    const endsLine = run?.value.endsWith('\n') ?? false;
    if (startsLine) {
      if (!run) return;
      const width = skipWhiteSpace(run.value, 0, run.value.length);
      if (width < run.value.length || !endsLine) {
        indented.push(run);
        common = Math.min(common, width);
      }
    }
    startsLine = endsLine;
  }
  for (const run of indented) run.value = run.value.slice(common);
}
