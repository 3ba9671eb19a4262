import type { Source, Span } from './ast.ts';
import { Char, contentStart, identifierEnd, isDigit, lineEnd } from './characters.ts';
import { chainedTooLong, MAX_HEIGHT, MAX_NESTING, nestedTooDeeply } from './limits.ts';
import { HclSyntaxError } from './syntax-error.ts';
import { Token } from './tokens.ts';

const PUNCTUATION = new Uint8Array(Char.FirstNonAscii);
for (const character of '\n!"%()*+,-./:<=>?[]{}') PUNCTUATION[character.charCodeAt(0)] = 1;

/**
 * A cursor on one token, with the state that the parser's functions share. It never looks past that token, because
 * only the parser knows whether template text comes next, and whether a newline there counts.
 */
export class Scanner {
  readonly source: Source;
  readonly text: string;
  readonly comments: Span[] = [];
  token: Token = Token.End;
  start: number;
  end: number;
  previousEnd = 0;
  seesNewlines = true;
  /** The height of the tallest tree that was completed since the last `beginTree`. */
  private height = 0;
  private nesting = 0;

  constructor(source: Source) {
    this.source = source;
    this.text = source.text;
    this.start = contentStart(source.text);
    this.end = this.start;
  }

  advance(): void {
    const { text } = this;
    let offset = this.end;
    this.previousEnd = offset;
    while (offset < text.length) {
      const code = text.charCodeAt(offset);
      if (code === Char.Space || code === Char.Tab) offset++;
      else if (code === Char.LineFeed && !this.seesNewlines) offset++;
      else if (code === Char.Return && !this.seesNewlines && text.charCodeAt(offset + 1) === Char.LineFeed) offset += 2;
      else if (code === Char.Hash || (code === Char.Slash && this.opensComment(offset))) {
        offset = this.skipComment(offset);
      } else {
        this.scanToken(code, offset);
        return;
      }
    }
    this.setToken(Token.End, offset, offset);
  }

  /** Carries on after template text, which the template parser reads itself. */
  resumeAt(offset: number): void {
    this.end = offset;
    this.advance();
  }

  setToken(token: Token, start: number, end: number): void {
    this.token = token;
    this.start = start;
    this.end = end;
  }

  at(token: Token): boolean {
    return this.token === token;
  }

  atKeyword(keyword: string): boolean {
    return (
      this.token === Token.Identifier &&
      this.end - this.start === keyword.length &&
      this.text.startsWith(keyword, this.start)
    );
  }

  accept(token: Token): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  expect(token: Token, summary: string, expected: string): void {
    if (!this.accept(token)) throw this.unexpected(summary, expected);
  }

  skipNewlines(): void {
    while (this.token === Token.Newline) this.advance();
  }

  /** Consumes the token and gives its text. */
  take(): string {
    const text = this.text.slice(this.start, this.end);
    this.advance();
    return text;
  }

  takeIdentifier(summary: string, expected: string): string {
    if (this.token !== Token.Identifier) throw this.unexpected(summary, expected);
    return this.take();
  }

  /** Consumes an opening bracket, and gives the newline mode that `close` restores. */
  open(seesNewlines: boolean): boolean {
    const outerMode = this.seesNewlines;
    this.seesNewlines = seesNewlines;
    this.advance();
    return outerMode;
  }

  close(bracket: Token, opening: number, outerMode: boolean, expected: string): void {
    if (this.token === Token.End) throw this.unclosed(opening);
    if (this.token !== bracket) throw this.unexpected('Missing separator or closing bracket', expected);
    this.seesNewlines = outerMode;
    this.advance();
  }

  enter(): void {
    if (++this.nesting > MAX_NESTING) throw nestedTooDeeply(this);
  }

  leave(): void {
    this.nesting--;
  }

  /** Gives the height of the new tree's earlier siblings, which `endTree` takes back. */
  beginTree(): number {
    const siblings = this.height;
    this.height = 0;
    return siblings;
  }

  growTree(): void {
    if (++this.height > MAX_HEIGHT) throw chainedTooLong(this);
  }

  endTree(siblings: number): void {
    if (siblings > this.height) this.height = siblings;
  }

  error(summary: string, detail: string, start: number, end: number): HclSyntaxError {
    return new HclSyntaxError(summary, detail, { source: this.source, start, end: Math.min(end, this.text.length) });
  }

  unexpected(summary: string, expected: string): HclSyntaxError {
    return this.error(summary, `Expected ${expected}, but found ${this.describeToken()}.`, this.start, this.end);
  }

  unclosed(opening: number): HclSyntaxError {
    return this.error(
      'Unclosed bracket',
      `The file ends before this "${this.text[opening]}" is closed.`,
      opening,
      opening + 1,
    );
  }

  private describeToken(): string {
    if (this.token === Token.End) return 'the end of the file';
    if (this.token === Token.Newline) return 'the end of the line';
    if (this.token === Token.Quote || this.token === Token.OpenHeredoc) return 'a string';
    return `"${this.text.slice(this.start, Math.min(this.end, this.start + 40))}"`;
  }

  private opensComment(slash: number): boolean {
    const next = this.text.charCodeAt(slash + 1);
    return next === Char.Slash || next === Char.Star;
  }

  private skipComment(start: number): number {
    const { text, source } = this;
    const end = text.startsWith('/*', start) ? text.indexOf('*/', start + 2) + 2 : lineEnd(text, start);
    if (end < start + 2 && text.charCodeAt(start) === Char.Slash) {
      throw this.error('Unclosed comment', 'The file ends before the "*/" of this comment.', start, start + 2);
    }
    this.comments.push({ source, start, end });
    return end;
  }

  private scanToken(code: number, start: number): void {
    this.start = start;
    this.end = identifierEnd(this.text, start);
    if (this.end > start) this.token = Token.Identifier;
    else if (isDigit(code)) this.setToken(Token.Number, start, numberEnd(this.text, start));
    else this.scanPunctuation(code, start);
  }

  private scanPunctuation(code: number, start: number): void {
    const { text } = this;
    const next = start + 1 < text.length ? text.charCodeAt(start + 1) : 0;
    const pair = pairToken(code, next);
    if (pair !== undefined) this.setToken(pair, start, start + 2);
    // Of three, the first compares with a heredoc.
    else if (code === Char.Less && next === Char.Less && text.charCodeAt(start + 2) !== Char.Less) {
      this.scanHeredocOpening(start);
    } else if (code === Char.Dot && next === Char.Dot && text.charCodeAt(start + 2) === Char.Dot) {
      this.setToken(Token.Ellipsis, start, start + 3);
    } else if (PUNCTUATION[code] === 1) this.setToken(code as Token, start, start + 1);
    else throw this.invalidCharacter(start);
  }

  private scanHeredocOpening(start: number): void {
    const { text } = this;
    const markerStart = start + (text.charCodeAt(start + 2) === Char.Minus ? 3 : 2);
    const end = identifierEnd(text, markerStart);
    if (end === markerStart || end === text.length || lineEnd(text, end) !== end) {
      throw this.error('Invalid heredoc', 'A heredoc opens with "<<" or "<<-", a name, and a line end.', start, end);
    }
    this.setToken(Token.OpenHeredoc, start, end);
  }

  invalidCharacter(offset: number): HclSyntaxError {
    const codePoint = this.text.codePointAt(offset) ?? 0;
    const character = String.fromCodePoint(codePoint);
    const name = /[!-~]/.test(character)
      ? `"${character}"`
      : `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
    const hint = /['`\u2018\u2019\u201c\u201d]/.test(character) ? ' Strings take straight double quotes.' : '';
    return this.error('Invalid character', `${name} has no meaning here.${hint}`, offset, offset + character.length);
  }
}

function pairToken(first: number, second: number): Token | undefined {
  switch (first) {
    case Char.Equals:
      if (second === Char.Greater) return Token.Arrow;
      return second === Char.Equals ? Token.EqualTo : undefined;
    case Char.Bang:
      return second === Char.Equals ? Token.NotEqualTo : undefined;
    case Char.Less:
      return second === Char.Equals ? Token.AtMost : undefined;
    case Char.Greater:
      return second === Char.Equals ? Token.AtLeast : undefined;
    case Char.Ampersand:
      return second === Char.Ampersand ? Token.And : undefined;
    case Char.Bar:
      return second === Char.Bar ? Token.Or : undefined;
    case Char.Colon:
      return second === Char.Colon ? Token.DoubleColon : undefined;
    case Char.Tilde:
      return second === Char.CloseBrace ? Token.CloseSequence : undefined;
    case Char.Return:
      return second === Char.LineFeed ? Token.Newline : undefined;
    default:
      return undefined;
  }
}

/** Takes any run of digits, dots and exponents that does not end in a dot, so `1.2.3` is one (invalid) number. */
export function numberEnd(text: string, start: number): number {
  let end = start;
  for (let offset = start; ; offset++) {
    const code = text.charCodeAt(offset);
    if (isDigit(code)) end = offset + 1;
    else if (code === Char.LowerE || code === Char.UpperE) {
      const sign = text.charCodeAt(offset + 1);
      if (sign === Char.Plus || sign === Char.Minus) offset++;
      if (!isDigit(text.charCodeAt(offset + 1))) return end;
    } else if (code !== Char.Dot) return end;
  }
}
