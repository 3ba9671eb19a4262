import { textOf } from './edits.ts';
import type { Lexeme } from './lexemes.ts';
import { Token } from './tokens.ts';

const OPENERS: ReadonlySet<Token> = new Set([Token.OpenParen, Token.OpenBracket, Token.OpenBrace, Token.OpenSequence]);
const CLOSERS: ReadonlySet<Token> = new Set([
  Token.CloseParen,
  Token.CloseBracket,
  Token.CloseBrace,
  Token.CloseSequence,
]);
const CLING_TO_THE_LEFT: ReadonlySet<Token> = new Set([
  Token.Newline,
  Token.End,
  Token.Comma,
  Token.Ellipsis,
  Token.Dot,
  Token.DoubleColon,
  Token.OpenSequence,
]);
const CLING_TO_THE_RIGHT: ReadonlySet<Token> = new Set([Token.Dot, Token.DoubleColon, Token.Bang, Token.CloseSequence]);

/** `terraform fmt` takes a minus for a sign after these only, and so writes `k => - 1` and `${- 1}`. */
const PRECEDE_A_SIGN: ReadonlySet<Token> = new Set([
  ...[Token.OpenParen, Token.OpenBracket, Token.OpenBrace, Token.Equals, Token.Colon, Token.Comma, Token.Question],
  ...[Token.Plus, Token.Minus, Token.Star, Token.Slash, Token.Percent, Token.And, Token.Or, Token.Bang],
  ...[Token.EqualTo, Token.NotEqualTo, Token.Less, Token.AtMost, Token.Greater, Token.AtLeast],
]);

export function depthChange(token: Token): number {
  if (OPENERS.has(token)) return 1;
  return CLOSERS.has(token) ? -1 : 0;
}

/** Whether `terraform fmt` puts a space between `left` and `right`. `earlier` precedes them on their line. */
export function isSpaced(earlier: Lexeme | undefined, left: Lexeme, right: Lexeme): boolean {
  if (CLING_TO_THE_LEFT.has(right.token) || CLING_TO_THE_RIGHT.has(left.token)) return false;
  if (left.token === Token.Comma) return true;
  if (left.token === Token.Minus) return earlier !== undefined && !PRECEDE_A_SIGN.has(earlier.token);
  switch (right.token) {
    case Token.OpenParen:
      if (left.token === Token.Identifier) return false;
      break;
    case Token.OpenBracket:
      if (left.token === Token.Identifier) return earlier?.token === Token.Identifier && textOf(left) === 'in';
      if (left.token === Token.Number || CLOSERS.has(left.token)) return false;
      break;
    case Token.OpenBrace:
      if (left.token === Token.OpenSequence) return true;
      break;
    case Token.CloseBrace:
      return left.token !== Token.OpenBrace;
    case Token.CloseSequence:
      return left.token === Token.CloseBrace;
  }
  return left.token === Token.OpenBrace || !(OPENERS.has(left.token) || CLOSERS.has(right.token));
}
