import type { Expression } from './ast.ts';
import { Char, lineEnd, nextLineStart, skipWhiteSpace, skipWhiteSpaceBack } from './characters.ts';
import { parseForClause } from './parse-collection.ts';
import { parseExpression } from './parse-expression.ts';
import type { Scanner } from './scanner.ts';
import { opensSequence, removeCommonIndentation, scanText, stripEnd, stripStart } from './template-text.ts';
import { assembleTemplate, type Piece, type Sequence } from './template-tree.ts';
import { Token } from './tokens.ts';

export function parseQuoted(scanner: Scanner): Expression {
  const { source, text, start } = scanner;
  let offset = plainTextEnd(text, start + 1);
  if (text.charCodeAt(offset) === Char.Quote) {
    scanner.resumeAt(offset + 1);
    return { kind: 'literal', source, start, end: offset + 1, value: text.slice(start + 1, offset) };
  }
  const pieces: Piece[] = [];
  offset = start + 1;
  while (text.charCodeAt(offset) !== Char.Quote) {
    if (offset === text.length || text[offset] === '\n' || text[offset] === '\r') {
      const detail = 'A quoted string ends on the line where it starts. For a line break, use \\n or a heredoc.';
      throw scanner.error('Unclosed string', detail, start, offset);
    }
    offset = addPiece(scanner, pieces, offset, true);
  }
  scanner.resumeAt(offset + 1);
  return assembleTemplate(scanner, pieces, start, offset + 1);
}

/** Most strings need no decoding and no normalising, and so take a shorter way. */
function plainTextEnd(text: string, start: number): number {
  for (let offset = start; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === Char.Quote || code === Char.Backslash || code < Char.Space || code >= Char.OpenBrace) return offset;
  }
  return text.length;
}

export function parseHeredoc(scanner: Scanner): Expression {
  const { text, start, end: openingEnd } = scanner;
  const isFlush = text.charCodeAt(start + 2) === Char.Minus;
  const marker = text.slice(start + (isFlush ? 3 : 2), openingEnd);
  const pieces: Piece[] = [];
  let offset = nextLineStart(text, openingEnd);
  while (!isClosingLine(text, offset, marker)) {
    if (offset === text.length) {
      const detail = `Expected a line that holds only ${marker}, and a line end after it.`;
      throw scanner.error('Unclosed heredoc', detail, start, openingEnd);
    }
    offset = addPiece(scanner, pieces, offset, false);
  }
  if (isFlush) removeCommonIndentation(pieces.map((piece) => (piece.kind === 'text' ? piece : undefined)));
  const end = lineEnd(text, offset);
  scanner.resumeAt(end);
  return assembleTemplate(scanner, pieces, start, end);
}

export function isClosingLine(text: string, offset: number, marker: string): boolean {
  if (text.charCodeAt(offset - 1) !== Char.LineFeed) return false;
  const end = lineEnd(text, offset);
  const markerStart = skipWhiteSpace(text, offset, end);
  return (
    end < text.length &&
    text.startsWith(marker, markerStart) &&
    skipWhiteSpaceBack(text, end, markerStart) === markerStart + marker.length &&
    !text.slice(offset, end).includes('\r')
  );
}

export function parseBareTemplate(scanner: Scanner): Expression {
  const { text, start } = scanner;
  const pieces: Piece[] = [];
  for (let offset = start; offset < text.length; ) offset = addPiece(scanner, pieces, offset, false);
  return assembleTemplate(scanner, pieces, start, text.length);
}

/** Reads one run of text or one sequence, applies the `~` between it and the last one, and gives its end. */
function addPiece(scanner: Scanner, pieces: Piece[], start: number, isQuoted: boolean): number {
  const { text } = scanner;
  const previous = pieces.at(-1);
  const piece = opensSequence(text, start) ? parseSequence(scanner, start) : scanText(scanner, start, isQuoted);
  if (piece.kind === 'text') {
    if (previous && previous.kind !== 'text' && text.charCodeAt(start - 2) === Char.Tilde) stripStart(piece);
  } else if (previous?.kind === 'text' && text.charCodeAt(start + 2) === Char.Tilde) {
    stripEnd(previous);
  }
  pieces.push(piece);
  return piece.end;
}

/** Leaves the scanner on the closing brace, since what follows is not made of tokens. */
function parseSequence(scanner: Scanner, start: number): Sequence {
  const { text } = scanner;
  scanner.setToken(Token.OpenSequence, start, start + (text.charCodeAt(start + 2) === Char.Tilde ? 3 : 2));
  const outerMode = scanner.open(false);
  const content: Sequence['content'] =
    text.charCodeAt(start) === Char.Dollar
      ? { keyword: undefined, expression: parseExpression(scanner) }
      : parseDirective(scanner);
  if (scanner.at(Token.End)) throw scanner.unclosed(start + 1);
  if (!scanner.at(Token.CloseBrace) && !scanner.at(Token.CloseSequence)) {
    throw scanner.unexpected('Unclosed template sequence', '"}" (for a literal "${" or "%{", write "$${" or "%%{")');
  }
  scanner.seesNewlines = outerMode;
  return { kind: 'sequence', start, end: scanner.end, content };
}

function parseDirective(scanner: Scanner): Sequence['content'] {
  if (scanner.atKeyword('for')) return { keyword: 'for', clause: parseForClause(scanner) };
  const keyword = (['if', 'else', 'endif', 'endfor'] as const).find((candidate) => scanner.atKeyword(candidate));
  if (!keyword) throw scanner.unexpected('Invalid template directive', '"if", "else", "endif", "for" or "endfor"');
  scanner.advance();
  return keyword === 'if' ? { keyword, condition: parseExpression(scanner) } : { keyword };
}
