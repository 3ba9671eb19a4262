import type { Source } from './ast.ts';
import { contentStart } from './characters.ts';
import { textOf } from './edits.ts';
import { isLineEnd, type Lexeme, lexemesOf } from './lexemes.ts';
import { columnCount } from './position.ts';
import { depthChange, isSpaced } from './spacing.ts';
import { Token } from './tokens.ts';

/** A lexeme and the white space before it. */
export interface Word {
  readonly lexeme: Lexeme;
  readonly line: Line;
  readonly gapStart: number;
  /** What `terraform fmt` puts there, before indentation and alignment. */
  readonly plainGap: string;
  gap: string;
}

/** A line as `terraform fmt` sees it: a heredoc or a block comment does not end one. */
export interface Line {
  /** The last one is the line end. */
  readonly words: Word[];
  /** The line whose open brackets indent this one. */
  parent: Line | undefined;
  level: number;
}

/** Words on consecutive lines that `terraform fmt` puts in one column. */
export type Column = readonly Word[];

export function linesOf(source: Source): Line[] {
  const lines: Line[] = [];
  let line: Line = { words: [], parent: undefined, level: 0 };
  let gapStart = contentStart(source.text);
  for (const lexeme of lexemesOf(source)) {
    const left = line.words.at(-1)?.lexeme;
    const plainGap = left && isSpaced(line.words.at(-2)?.lexeme, left, lexeme) ? ' ' : '';
    line.words.push({ lexeme, line, gapStart, plainGap, gap: source.text.slice(gapStart, lexeme.start) });
    gapStart = lexeme.end;
    if (!isLineEnd(lexeme)) continue;
    lines.push(line);
    line = { words: [], parent: undefined, level: 0 };
  }
  nest(lines);
  return lines;
}

export function isBlank(line: Line): boolean {
  return line.words.length === 1;
}

export function indentationOf(line: Line): string {
  return line.words[0]?.gap ?? '';
}

/** However many brackets a line leaves open, they indent by one level, until the line that closes the last of them. */
function nest(lines: readonly Line[]): void {
  const openers: Line[] = [];
  for (const line of lines) {
    const change = indentingChange(line);
    openers.length = Math.max(0, openers.length + Math.min(0, change));
    line.parent = openers.at(-1);
    line.level = line.parent ? line.parent.level + 1 : 0;
    for (let count = 0; count < change; count++) openers.push(line);
  }
}

function indentingChange(line: Line): number {
  const heredoc = line.words.findIndex((word) => word.lexeme.token === Token.OpenHeredoc);
  return netDepthChange(heredoc === -1 || alignedEquals(line) ? line.words : line.words.slice(0, heredoc));
}

function netDepthChange(words: readonly Word[]): number {
  return words.reduce((sum, word) => sum + depthChange(word.lexeme.token), 0);
}

/** The first `=` of a line is aligned, unless the brackets after it reach into other lines. */
function alignedEquals({ words }: Line): Word | undefined {
  const index = words.findIndex((word) => word.lexeme.token === Token.Equals);
  return index > 0 && netDepthChange(words.slice(index)) === 0 ? words[index] : undefined;
}

function alignedComment({ words }: Line): Word | undefined {
  const last = words.length > 2 ? words.at(-2) : undefined;
  const token = last?.lexeme.token;
  const endsFile = words.at(-1)?.lexeme.token === Token.End;
  return token === Token.LineComment || (token === Token.BlockComment && endsFile) ? last : undefined;
}

/** Those of `=` come first, since they push the comments to the right. */
export function columnsOf(lines: readonly Line[]): Column[] {
  return [alignedEquals, alignedComment].flatMap((alignedWord) => {
    const columns: Word[][] = [[]];
    for (const line of lines) {
      const word = alignedWord(line);
      if (word) columns.at(-1)?.push(word);
      else if (columns.at(-1)?.length) columns.push([]);
    }
    return columns;
  });
}

/** The width of the line up to the word's gap. */
export function widthBefore(word: Word): number {
  let width = 0;
  for (const earlier of word.line.words) {
    if (earlier === word) break;
    width += earlier.gap.length + columnCount(textOf(earlier.lexeme));
  }
  return width;
}

/** The gaps that line the words up, one space after the widest line. */
export function alignedGaps(column: Column): string[] {
  const widths = column.map(widthBefore);
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  return widths.map((width) => ' '.repeat(widest - width + 1));
}
