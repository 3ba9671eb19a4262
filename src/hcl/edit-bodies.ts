import type { Attribute, Block, Source, Span } from './ast.ts';
import { lineStart, nextLineStart } from './characters.ts';
import { commentLines, firstWithComments, leadingComments, trailingComments } from './comments.ts';
import { closingOf, type Edit, insertAfter, insertBefore, openingOf, remove, replace, textOf } from './edits.ts';
import { isComment, lexemeAfter, lexemesBefore } from './lexemes.ts';
import { breaksOutsideBrackets } from './quote.ts';
import { comesLast, removeTidily, startsLine } from './removal.ts';
import { Token } from './tokens.ts';

interface AttributePlacement {
  /** Goes on the lines above. Lines that are not yet comments get a `#`. */
  readonly comment?: string | undefined;
  /** By default the attribute ends the body. */
  readonly after?: Attribute | undefined;
  /** Puts a blank line before it. */
  readonly separate?: boolean | undefined;
}

export function addAttribute(
  block: Block,
  name: string,
  valueText: string,
  placement: AttributePlacement = {},
): Edit[] {
  const { comment, after, separate } = placement;
  const value = breaksOutsideBrackets(valueText) ? `(${valueText})` : valueText;
  const text = `${separate ? '\n' : ''}${comment ? commentLines(comment) : ''}${name} = ${value}`;
  const closing = closingOf(block.body);
  const lineEnd = after && lexemeAfter(after, isComment);
  if (lineEnd?.token === Token.Newline) return [insertAfter(lineEnd, `${text}\n`)];
  if (startsLine(closing)) return [insertAboveLine(closing, `${text}\n`)];

  // The braces are replaced and not added to, so that these edits collapse when several attributes are added.
  const opening = openingOf(block.body);
  const sharesOpeningLine = lexemeAfter(opening, isComment).token === Token.Identifier;
  return [
    ...(sharesOpeningLine ? [replace(opening, '{\n')] : []),
    insertBefore(closing, `\n${text}`),
    replace(closing, '\n}'),
  ];
}

/** The comment after it goes too, and those above it if `withComments` is set. `commentsOf` reads both. */
export function removeAttribute(attribute: Attribute, { withComments = false } = {}): Edit[] {
  const [previous] = lexemesBefore(attribute.source, attribute.start);
  const next = lexemeAfter(attribute, isComment);
  if (previous?.token === Token.OpenBrace && next.token === Token.CloseBrace) {
    return [remove({ source: attribute.source, start: previous.end, end: next.start })];
  }
  return removeTidily([...(withComments ? leadingComments(attribute) : []), attribute, ...trailingComments(attribute)]);
}

export function addBlockAfter(block: Block, text: string): Edit[] {
  const lineEnd = lexemeAfter(block, isComment);
  const { source, end } = lineEnd;
  const nextLine = textOf({ source, start: end, end: nextLineStart(source.text, end) });
  const isCrowded = nextLine.trim() !== '' && !comesLast(lineEnd);
  return [insertBefore(lineEnd, `\n\n${text.trim()}${isCrowded ? '\n' : ''}`)];
}

/** Above the comments that describe the block. */
export function addBlockBefore(block: Block, text: string): Edit[] {
  return [insertAboveLine(firstWithComments(block), `\n${text.trim()}\n\n`)];
}

/** `rewrite` drops the blank line before the block where it would start the file or double another. */
export function appendBlock(source: Source, text: string): Edit[] {
  const whole = { source, start: 0, end: source.text.length };
  return [insertAfter(whole, `${source.text.endsWith('\n') ? '' : '\n'}\n${text.trim()}\n`)];
}

export function insertAboveLine({ source, start }: Span, text: string): Edit {
  const offset = lineStart(source.text, start);
  return { source, start: offset, end: offset, text };
}
