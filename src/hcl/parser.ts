import type { Expression, HclFile, Source } from './ast.ts';
import { outlineFile } from './outline/lazy-tree.ts';
import { parseExpression as parseExpressionAt } from './parse-expression.ts';
import { parseFileBody } from './parse-structure.ts';
import { parseBareTemplate } from './parse-template.ts';
import { Scanner } from './scanner.ts';
import { HclSyntaxError } from './syntax-error.ts';
import { Token } from './tokens.ts';

/** Like the other parsers, throws an HclSyntaxError at the first fault. */
export function parseFile(source: Source): HclFile {
  const scanner = new Scanner(source);
  scanner.advance();
  return { source, body: parseFileBody(scanner), comments: scanner.comments };
}

/** Line ends do not count here, as inside parentheses. */
export function parseExpression(source: Source): Expression {
  const scanner = new Scanner(source);
  scanner.open(false);
  const expression = parseExpressionAt(scanner);
  if (!scanner.at(Token.End)) throw scanner.unexpected('Extra text after expression', 'nothing more');
  return expression;
}

/** The whole text is a template, with no quotes around it and no backslash escapes. */
export function parseTemplate(source: Source): Expression {
  return parseBareTemplate(new Scanner(source));
}

export function parses(source: Source): boolean {
  try {
    if (!outlineFile(source)) parseFile(source);
    return true;
  } catch (error) {
    if (error instanceof HclSyntaxError) return false;
    throw error;
  }
}
