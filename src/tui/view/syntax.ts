import type { Source } from '../../hcl/ast.ts';
import { isComment, type Lexeme, lexemesOf } from '../../hcl/lexemes.ts';
import { countWhile } from '../../hcl/position.ts';
import { HclSyntaxError } from '../../hcl/syntax-error.ts';
import { Token } from '../../hcl/tokens.ts';
import type { Ink } from './theme.ts';

const KEYWORDS = new Set(['for', 'in', 'if', 'else', 'endif', 'endfor']);
const LITERALS = new Set(['true', 'false', 'null']);
const HCL_FILE = /\.(tf|tofu|hcl|tfvars)$/;

/** Gives the ink at an offset. A file that is not HCL has none. */
export function syntaxOf(source: Source): (offset: number) => Ink | undefined {
  const lexemes = HCL_FILE.test(source.path) ? lexemesIfAny(source) : [];
  return (offset) => {
    const index = countWhile(lexemes, ({ start }) => start <= offset) - 1;
    const lexeme = lexemes[index];
    return lexeme && offset < lexeme.end
      ? inkOf(lexeme, lexemes[index - 1]?.token, lexemes[index + 1]?.token)
      : undefined;
  };
}

function lexemesIfAny(source: Source): readonly Lexeme[] {
  try {
    return lexemesOf(source);
  } catch (error) {
    // A vendored module may bring files that no root reads.
    if (error instanceof HclSyntaxError) return [];
    throw error;
  }
}

function inkOf(lexeme: Lexeme, before: Token | undefined, after: Token | undefined): Ink | undefined {
  const { token, source, start, end } = lexeme;
  if (isComment(lexeme)) return 'comment';
  if (token === Token.Quote || token === Token.OpenHeredoc) return 'string';
  if (token === Token.OpenSequence || token === Token.CloseSequence) return 'keyword';
  if (token === Token.Number) return 'number';
  if (token !== Token.Identifier || before === Token.Dot) return undefined;
  const word = source.text.slice(start, end);
  if (after === Token.Equals) return 'attribute';
  if (KEYWORDS.has(word)) return 'keyword';
  if (LITERALS.has(word)) return 'number';
  if (after === Token.OpenParen || after === Token.DoubleColon) return 'function';
  const startsLine = before === undefined || before === Token.Newline;
  return startsLine && (after === Token.Quote || after === Token.OpenBrace) ? 'keyword' : undefined;
}
