import type { Body, Node, Span } from '../../hcl/ast.ts';
import { contentStart, lineStart, nextLineStart } from '../../hcl/characters.ts';
import { firstWithComments } from '../../hcl/comments.ts';
import { closingOf, type Edit, insertAfter, insertBefore, openingOf, remove, replace } from '../../hcl/edits.ts';
import { isLineEnd, lexemeAfter } from '../../hcl/lexemes.ts';
import { parseFile, parses } from '../../hcl/parser.ts';
import { removeTidily, startsLine } from '../../hcl/removal.ts';
import { type Arrangement, finalOrderOf, type Insertion, isNew, merged, spansOf } from './arrangement.ts';

export function arrangeBody(body: Body, isFile: boolean, arrangement: Arrangement): Edit[] {
  const { source } = body;
  const closing = closingOf(body);
  if (!isFile && !startsLine(closing)) return arrangeOneLine(openingOf(body), closing, arrangement);

  const removals = merged(removalsOf(arrangement));
  const entries = finalOrderOf(arrangement);
  const lineEnds = new Set<number>();
  const insertions = entries.flatMap((entry, index): Edit[] => {
    if (!isNew(entry)) return [];
    const [previous, next] = [entries[index - 1], entries[index + 1]];
    const offset =
      offsetOf(entry, arrangement) ?? (isFile ? source.text.length : lineStart(source.text, closing.start));
    const isOnOpenLine = offset > contentStart(source.text) && source.text[offset - 1] !== '\n';
    const isLineRemoved = removals.some((removal) => removal.start < offset && removal.end === offset);
    const lineEnd = isOnOpenLine && !isLineRemoved && !lineEnds.has(offset) ? '\n' : '';
    lineEnds.add(offset);
    const above = previous && (isBlock(previous) || isBlock(entry)) ? '\n' : '';
    const isCrowded = next && !isNew(next) && (isBlock(next) || isBlock(entry));
    const below = isCrowded && !isBlankFrom(source.text, offset, removals) ? '\n' : '';
    return [{ source, start: offset, end: offset, text: `${lineEnd}${above}${entry.text}\n${below}` }];
  });
  return [...removals, ...insertions];
}

/** A member that has something new in its place leaves the blank lines around it. */
function removalsOf(arrangement: Arrangement): Edit[] {
  const { members, removed, insertions } = arrangement;
  const gone = members.filter((member) => removed.has(member));
  const isSucceeded = (member: Node): boolean =>
    !removed.get(member)?.keepComments && insertions.some(({ anchor }) => anchor === member);
  return [
    ...removeTidily(gone.filter((member) => !isSucceeded(member)).flatMap((member) => spansOf(member, arrangement))),
    ...gone.filter(isSucceeded).map((member) => remove(linesOf(member))),
  ];
}

/** With its comments. */
function linesOf(member: Node): Span {
  const { source } = member;
  const start = lineStart(source.text, firstWithComments(member).start);
  return { source, start, end: lexemeAfter(member, (lexeme) => !isLineEnd(lexeme)).end };
}

function offsetOf({ anchor, side }: Insertion, { removed }: Arrangement): number | undefined {
  if (!anchor) return undefined;
  const { start, end } = linesOf(anchor);
  return side === 'before' && !removed.has(anchor) ? start : end;
}

function isBlankFrom(text: string, offset: number, removals: readonly Edit[]): boolean {
  const start = removals.reduce((at, removal) => (removal.start <= at && at < removal.end ? removal.end : at), offset);
  return text.slice(start, nextLineStart(text, start)).trim() === '';
}

function isBlock(entry: Node | Insertion): boolean {
  if (!isNew(entry)) return entry.kind === 'block';
  const source = { path: '', text: `${entry.text}\n` };
  return parses(source) && parseFile(source).body.blocks.length > 0;
}

/** `{}` or `{ name = value }`, which must open up to hold more. */
function arrangeOneLine(opening: Span, closing: Span, arrangement: Arrangement): Edit[] {
  const entries = finalOrderOf(arrangement);
  const textOfAll = (some: readonly (Node | Insertion)[]): string =>
    some
      .filter(isNew)
      .map((entry) => `\n${isBlock(entry) ? '\n' : ''}${entry.text}`)
      .join('');
  const [member] = arrangement.members;
  if (!member) return [insertBefore(closing, `${textOfAll(entries)}\n`)];
  const kept = entries.indexOf(member);
  if (kept !== -1) {
    const [above, below] = [textOfAll(entries.slice(0, kept)), textOfAll(entries.slice(kept))];
    return [insertAfter(opening, `${above}\n`), insertBefore(closing, `${below}\n`)];
  }
  const { keepComments } = arrangement.removed.get(member) ?? {};
  const gone = keepComments ? member : { ...opening, start: opening.end, end: closing.start };
  return [replace(gone, entries.length > 0 ? `${textOfAll(entries)}\n` : '')];
}
