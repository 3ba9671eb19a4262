import type { Span } from './ast.ts';
import { textOf } from './edits.ts';
import { isComment, isLineEnd, type Lexeme, lexemeAfter, lexemesBefore, lexemesFrom } from './lexemes.ts';
import { Token } from './tokens.ts';

/** As written, with their `#`, `//` or delimiters. */
interface Comments {
  readonly leading: string[];
  readonly trailing: string | undefined;
}

/** The comments that describe an attribute, a block, an item or an argument. */
export function commentsOf(span: Span): Comments {
  const trailing = trailingComments(span).map(textOf);
  return { leading: leadingComments(span).map(textOf), trailing: trailing.length > 0 ? trailing.join(' ') : undefined };
}

export function commentsWithin(span: Span): string[] {
  const comments: string[] = [];
  for (const lexeme of lexemesFrom(span.source, span.start)) {
    if (lexeme.start >= span.end) break;
    if (isComment(lexeme)) comments.push(textOf(lexeme));
  }
  return comments;
}

/** The lines directly above that hold only comments. None for a span that does not start its line. */
export function leadingComments({ source, start }: Span): Lexeme[] {
  const comments: Lexeme[] = [];
  let line: Lexeme[] | undefined;
  for (const lexeme of lexemesBefore(source, start)) {
    if (isLineEnd(lexeme)) {
      if (line?.length === 0) break;
      comments.push(...(line ?? []));
      line = [];
    } else if (line && isComment(lexeme)) {
      line.push(lexeme);
    } else {
      return comments.reverse();
    }
  }
  return [...comments, ...(line ?? [])].reverse();
}

/** Where a block or an attribute starts, with the comments before it on its line and those directly above. */
export function firstWithComments(span: Span): Span {
  let first = span;
  for (const lexeme of lexemesBefore(span.source, span.start)) {
    if (!isComment(lexeme)) break;
    first = lexeme;
  }
  return leadingComments(first)[0] ?? first;
}

/** Whether nothing but comments follows on its line. */
export function isLastOnLine(span: Span): boolean {
  return isLineEnd(lexemeAfter(span, isComment));
}

/** A comment after the comma counts only if it ends the line: otherwise it describes the next item. */
export function trailingComments({ source, end }: Span): Lexeme[] {
  const comments: Lexeme[] = [];
  let beforeComma: number | undefined;
  for (const lexeme of lexemesFrom(source, end)) {
    if (isComment(lexeme)) comments.push(lexeme);
    else if (lexeme.token === Token.Comma || lexeme.token === Token.Ellipsis) beforeComma = comments.length;
    else return isLineEnd(lexeme) ? comments : comments.slice(0, beforeComma);
  }
  return comments;
}

/** Whole lines of comment. Text that is already a comment stays as it is. */
export function commentLines(text: string): string {
  const lines = /^\s*\/\*/.test(text)
    ? [text]
    : text.split(/\r\n?|\n/).map((line) => (/^\s*(#|\/\/)/.test(line) ? line : `# ${line}`.trimEnd()));
  return `${lines.join('\n')}\n`;
}
