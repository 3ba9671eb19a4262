import type { BinaryOperator, Expression } from './ast.ts';
import { identifierEnd } from './characters.ts';
import { textOf } from './edits.ts';
import { parses } from './parser.ts';
import { PRECEDENCE } from './precedence.ts';

export type OperandContext = BinaryOperator | 'unary' | 'condition' | 'traversal';

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '"': '\\"', '\\': '\\\\' };
const KEYWORDS: ReadonlySet<string> = new Set(['for', 'null', 'true', 'false']);

/** A string literal whose value is `text`, whatever that holds. */
export function quote(text: string): string {
  const escaped = text
    .replace(
      /["\\\p{Cc}\p{Bidi_Control}\u2028\u2029\ufeff]/gu,
      (character) => ESCAPES[character] ?? unicodeEscape(character),
    )
    .replace(/([$%])\{/g, '$1$1{');
  return `"${escaped}"`;
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function isIdentifier(text: string): boolean {
  return text !== '' && identifierEnd(text, 0) === text.length;
}

/** Bare where it can be. */
export function objectKey(text: string): string {
  return isIdentifier(text) && !KEYWORDS.has(text) ? text : quote(text);
}

/** The expression's text, fit to stand on either side of an operator, before a `?`, or before a `.` or `[`. */
export function operand(expression: Expression, context: OperandContext): string {
  const text = textOf(expression);
  if (endsInHeredoc(expression)) return `(${text}\n)`;
  return bindsTooLoosely(expression, context) || breaksOutsideBrackets(text) ? `(${text})` : text;
}

function bindsTooLoosely(expression: Expression, context: OperandContext): boolean {
  switch (expression.kind) {
    case 'conditional':
      return true;
    case 'binary':
      if (context === 'condition') return false;
      if (context === 'unary' || context === 'traversal') return true;
      // The side is not known, and only these two give the same result however they are grouped.
      if (context === expression.operator && (context === '&&' || context === '||')) return false;
      return PRECEDENCE[expression.operator] <= PRECEDENCE[context];
    case 'unary':
    case 'splat':
      return context === 'traversal';
    default:
      return false;
  }
}

/** Nothing may follow a heredoc's closing marker on its line. */
export function endsInHeredoc(expression: Expression): boolean {
  switch (expression.kind) {
    case 'literal':
    case 'template':
      return expression.source.text.startsWith('<<', expression.start);
    case 'conditional':
      return endsInHeredoc(expression.whenFalse);
    case 'binary':
      return endsInHeredoc(expression.right);
    case 'unary':
      return endsInHeredoc(expression.operand);
    default:
      return false;
  }
}

/** Whether the text relies on brackets around it to span lines, and so cannot be an attribute's value as it is. */
export function breaksOutsideBrackets(text: string): boolean {
  return text.includes('\n') && !parses({ path: '', text: `value = ${text}\n` });
}
