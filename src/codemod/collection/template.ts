import type { BinaryOperator } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { isComment, type Lexeme, lexemesOf } from '../../hcl/lexemes.ts';
import { PRECEDENCE } from '../../hcl/precedence.ts';
import { isIdentifier, objectKey, quote } from '../../hcl/quote.ts';
import { Token } from '../../hcl/tokens.ts';
import { Code, type Content } from './code.ts';
import { asEntryValue, asOperand, beforeMore, codeOf, expressionOf } from './content.ts';

/** Stands for each value while the template is lexed, to learn where in the HCL the value falls. */
const HOLE = '_';

interface Hole {
  readonly lexeme: Lexeme;
  readonly previous: string;
  readonly next: string;
  /** The `<<` and marker, where it lies in a heredoc's text. */
  readonly heredoc: string | undefined;
}

export function fromTemplate(strings: readonly string[], values: readonly Content[]): Code {
  const parts = strings.map((part, index) => (index === 0 ? part.trimStart() : part));
  const holes = holesOf(parts);
  const codes = values.map(codeOf);
  const code = new Code((nodeText) => {
    let text = parts[0] ?? '';
    for (const [index, hole] of holes.entries()) {
      const [value, printed = '', rest = ''] = [values[index], codes[index]?.print(nodeText), parts[index + 1]];
      if (isText(hole.lexeme)) text = joinText(joinText(text, inText(printed, hole)), rest);
      else if (isComment(hole.lexeme)) text += inComment(typeof value === 'string' ? value : printed) + rest;
      else text += (typeof value === 'string' ? stringInCode(value, hole) : inCode(printed, hole)) + rest;
    }
    return text.trimEnd();
  });
  // A value that does not fit its place is refused here, where the stack shows the caller's line.
  code.toString();
  return code;
}

function holesOf(parts: readonly string[]): Hole[] {
  const lexemes = lexemesOf({ path: '', text: `${parts.join(HOLE)}\n` });
  const textAt = (index: number): string => {
    const lexeme = lexemes[index];
    return lexeme && !isComment(lexeme) ? textOf(lexeme).replace(/^\r?\n$/, '') : '';
  };
  let offset = -HOLE.length;
  return parts.slice(0, -1).map((part) => {
    offset += part.length + HOLE.length;
    const index = lexemes.findIndex(({ end }) => end > offset);
    const lexeme = lexemes[index] as Lexeme;
    return { lexeme, previous: textAt(index - 1), next: textAt(index + 1), heredoc: heredocAround(lexemes, index) };
  });
}

/** Walks back over the template's sequences to its first piece. */
function heredocAround(lexemes: readonly Lexeme[], index: number): string | undefined {
  let first = lexemes[index];
  for (let at = index - 1, depth = 0; at >= 0; at--) {
    const lexeme = lexemes[at] as Lexeme;
    const isPiece = depth === 0 && isText(lexeme) && first?.token === Token.OpenSequence;
    if (depth === 0 && lexeme.token !== Token.CloseSequence && !isPiece) break;
    if (lexeme.token === Token.CloseSequence) depth++;
    if (lexeme.token === Token.OpenSequence) depth--;
    first = lexeme;
  }
  return first?.token === Token.OpenHeredoc ? textOf(first).split(/\s/)[0] : undefined;
}

function isText({ token }: Lexeme): boolean {
  return token === Token.Quote || token === Token.OpenHeredoc;
}

/** A literal becomes part of the text, and any other expression an interpolation. */
function inText(printed: string, { heredoc }: Hole): string {
  const expression = expressionOf(printed);
  if (expression?.kind !== 'literal' || expression.value === null) return `\${${beforeMore(printed)}}`;
  const text = typeof expression.value === 'string' ? expression.value : printed;
  if (heredoc === undefined) return quote(text).slice(1, -1);
  const mayEndIt = text.split('\n').some((line) => line.trim() !== '' && heredoc.includes(line.trim()));
  const mayBeUnindented = heredoc.startsWith('<<-') && /\n|^\s/.test(text);
  const isFragile = mayEndIt || mayBeUnindented || text.includes('\r');
  return isFragile ? `\${${quote(text)}}` : text.replace(/([$%])\{/g, '$1$1{');
}

/** A `$` or `%` must not meet a `{` from the other side, which would open a sequence or escape one. */
function joinText(left: string, right: string): string {
  return (/^[$%]*\{/.test(right) ? left.replace(/[$%]+$/, (signs) => `\${"${signs}"}`) : left) + right;
}

function inComment(text: string): string {
  return text.replace(/\s*[\r\n]\s*/g, ' ').replaceAll('*/', '* /');
}

function stringInCode(value: string, hole: Hole): string {
  const { lexeme, previous, next } = hole;
  const isPartOfName = textOf(lexeme) !== HOLE;
  if (!isPartOfName && next === '=') return objectKey(value);
  const isBlockType = previous === '' && (next === '{' || next.startsWith('"') || isIdentifier(next));
  if (!(isPartOfName || isBlockType || previous === '.' || next === '.' || next === '(')) return quote(value);
  if (isIdentifier(isPartOfName ? HOLE + value : value)) return value;
  throw new TypeError(`${quote(value)} stands where HCL needs a name, and is not one`);
}

function inCode(printed: string, { previous, next }: Hole): string {
  const isOperator = (text: string): text is BinaryOperator => Object.hasOwn(PRECEDENCE, text);
  if (next === '.' || next === '[') return asOperand(printed, 'traversal');
  if (previous === '!' || previous === '-') return asOperand(printed, 'unary');
  const [tightest] = [previous, next].filter(isOperator).sort((a, b) => PRECEDENCE[b] - PRECEDENCE[a]);
  if (tightest) return asOperand(printed, tightest);
  if (next === '?') return asOperand(printed, 'condition');
  if (next !== '') return beforeMore(printed);
  return previous === '=' ? asEntryValue(printed) : printed;
}
