import type { Source, Span } from './ast.ts';
import { lineEnd, nextLineStart } from './characters.ts';
import { isClosingLine } from './parse-template.ts';
import { countWhile } from './position.ts';
import { Scanner } from './scanner.ts';
import { opensSequence, scanText } from './template-text.ts';
import { Token } from './tokens.ts';

/**
 * A token, a comment or a line end. Only spaces and tabs lie between two lexemes. Template text, with its quotes or
 * markers, is a `Quote`, except that the first piece of a heredoc is an `OpenHeredoc`.
 */
export interface Lexeme extends Span {
  readonly token: Token;
}

/** Each fix keeps its versions of the files alive, so a WeakMap would keep the lexemes of them all. */
const MOST_REMEMBERED = 16;
const cache = new Map<Source, readonly Lexeme[]>();

/** The flat view of a source that parses. It ends with an `End`. */
export function lexemesOf(source: Source): readonly Lexeme[] {
  const cached = cache.get(source);
  if (cached) return cached;
  const lexemes: Lexeme[] = [];
  lexCode(new Scanner(source), lexemes, false);
  if (cache.size === MOST_REMEMBERED) cache.clear();
  cache.set(source, lexemes);
  return lexemes;
}

/** The lexemes that start at or after the offset. */
export function* lexemesFrom(source: Source, offset: number): Generator<Lexeme> {
  const lexemes = lexemesOf(source);
  let index = countWhile(lexemes, (lexeme) => lexeme.start < offset);
  for (let lexeme = lexemes[index]; lexeme; lexeme = lexemes[++index]) yield lexeme;
}

/** The lexemes that start before the offset, nearest first. */
export function* lexemesBefore(source: Source, offset: number): Generator<Lexeme> {
  const lexemes = lexemesOf(source);
  let index = countWhile(lexemes, (lexeme) => lexeme.start < offset) - 1;
  for (let lexeme = lexemes[index]; lexeme; lexeme = lexemes[--index]) yield lexeme;
}

/** The first lexeme after the span that is not one to skip. */
export function lexemeAfter({ source, end }: Span, skips: (lexeme: Lexeme) => boolean): Lexeme {
  for (const lexeme of lexemesFrom(source, end)) if (!skips(lexeme)) return lexeme;
  return { token: Token.End, source, start: source.text.length, end: source.text.length };
}

export function isComment({ token }: Lexeme): boolean {
  return token === Token.LineComment || token === Token.BlockComment;
}

export function isLineEnd({ token }: Lexeme): boolean {
  return token === Token.Newline || token === Token.End;
}

export function isTrivia(lexeme: Lexeme): boolean {
  return isComment(lexeme) || isLineEnd(lexeme);
}

function lexCode(scanner: Scanner, lexemes: Lexeme[], isInSequence: boolean): void {
  const { source, text } = scanner;
  for (let braces = 0; ; ) {
    scanner.advance();
    for (const { start, end } of scanner.comments.splice(0)) {
      lexemes.push({
        token: text.startsWith('/*', start) ? Token.BlockComment : Token.LineComment,
        source,
        start,
        end,
      });
    }
    const { token, start, end } = scanner;
    if (token === Token.OpenBrace) braces++;
    if (token === Token.CloseBrace || token === Token.CloseSequence) braces--;
    const closesSequence = isInSequence && braces < 0;
    if (token === Token.Quote || token === Token.OpenHeredoc) lexTemplate(scanner, lexemes);
    else lexemes.push({ token: closesSequence ? Token.CloseSequence : token, source, start, end });
    if (closesSequence || token === Token.End) return;
  }
}

function lexTemplate(scanner: Scanner, lexemes: Lexeme[]): void {
  const { source, text } = scanner;
  let { token, start } = scanner;
  const isQuoted = token === Token.Quote;
  const marker = text.slice(start, scanner.end).replace(/^<<-?/, '');
  let offset = isQuoted ? scanner.end : nextLineStart(text, scanner.end);
  while (isQuoted ? text[offset] !== '"' : !isClosingLine(text, offset, marker)) {
    if (opensSequence(text, offset)) {
      if (offset > start) lexemes.push({ token, source, start, end: offset });
      scanner.end = offset + (text[offset + 2] === '~' ? 3 : 2);
      lexemes.push({ token: Token.OpenSequence, source, start: offset, end: scanner.end });
      lexCode(scanner, lexemes, true);
      token = Token.Quote;
      start = scanner.end;
      offset = start;
    } else {
      const { end } = scanText(scanner, offset, isQuoted);
      if (end === offset) throw scanner.error('Unclosed string', 'This string has no end.', start, end);
      offset = end;
    }
  }
  scanner.end = isQuoted ? offset + 1 : lineEnd(text, offset);
  lexemes.push({ token, source, start, end: scanner.end });
}
