import type { Call, Expression, ObjectExpression, ObjectItem, Span, Tuple } from './ast.ts';
import { commentsWithin, isLastOnLine, leadingComments, trailingComments } from './comments.ts';
import { insertAboveLine } from './edit-bodies.ts';
import { closingOf, type Edit, insertAfter, insertBefore, openingOf, remove, replace, textOf } from './edits.ts';
import { isTrivia, type Lexeme, lexemeAfter, lexemesOf } from './lexemes.ts';
import { breaksOutsideBrackets, endsInHeredoc } from './quote.ts';
import { removeTidily, startsLine } from './removal.ts';
import { Token } from './tokens.ts';

export type Container = Tuple | ObjectExpression | Call;
export type Item = Expression | ObjectItem;

/** Their own comments go with them: read those first with `commentsOf` and `commentsWithin`. */
export function removeItems(container: Container, items: readonly Item[]): Edit[] {
  const all = itemsOf(container);
  const removed = new Set(items);
  const kept = all.filter((item) => !removed.has(item));
  if (kept.length + removed.size !== all.length) throw new Error('Only items of the container can be removed from it');
  if (removed.size === 0) return [];
  const comments = [...removed].flatMap((item) => [...leadingComments(item), ...trailingComments(item)]);
  const inside = insideOf(container);
  const ownComments = comments.length + [...removed].flatMap(commentsWithin).length;
  if (kept.length === 0 && commentsWithin(inside).length === ownComments) return [remove(inside)];
  const commas = [...[...removed].map(separatorAfter), danglingComma(all, kept.at(-1))];
  return removeTidily([...removed, ...comments, ...commas.filter((comma) => comma !== undefined)]);
}

/** The comma after the item that becomes the last, unless the list has a comma at the end of each line. */
export function danglingComma(all: readonly Item[], lastKept: Item | undefined): Lexeme | undefined {
  const last = all.at(-1);
  if (!last || !lastKept || last === lastKept || separatorAfter(last)?.token === Token.Comma) return undefined;
  const comma = separatorAfter(lastKept);
  return comma && !isLastOnLine(comma) ? comma : undefined;
}

/** For an object, `text` is `key = value`. It may have comments above it and after it. */
export function appendItem(container: Container, text: string): Edit[] {
  if (container.kind === 'call' && container.expandsLast) throw new Error('No argument can follow one with "..."');
  const closing = closingOf(container);
  const last = itemsOf(container).at(-1);
  const comma = last && separatorAfter(last);
  const { code, comment, endsLine } = splitItemText(text);
  if (startsLine(closing)) {
    if (container.kind === 'object' && !comma) return [insertAboveLine(closing, `${text}\n`)];
    const line = insertAboveLine(closing, `${code},${comment}\n`);
    if (!last || comma) return [line];
    const isAfterHeredoc = last.kind !== 'object-item' && endsInHeredoc(last);
    return [isAfterHeredoc ? insertAboveLine(closing, ',\n') : insertAfter(last, ','), line];
  }
  const inline = endsLine ? `${text}\n` : text;
  if (comma) return [insertAfter(comma, ` ${code},${comment}${comment ? '\n' : ''}`)];
  if (last) return [insertAfter(trailingComments(last).at(-1) ?? last, `, ${inline}`)];
  if (container.kind === 'object') return [insertBefore(closing, `\n${text}`), replace(closing, '\n}')];
  // A second item would need a comma, so it must overlap this edit and not run into its text.
  return [replace(closing, inline + textOf(closing))];
}

/** Splits where a comma would go: before a comment, and on the line after a heredoc. */
export function splitItemText(text: string): { code: string; comment: string; endsLine: boolean } {
  const last = lexemesOf({ path: '', text: `${text}\n` }).findLast((lexeme) => !isTrivia(lexeme));
  const isHeredoc = last?.token === Token.OpenHeredoc || (last?.token === Token.Quote && !textOf(last).endsWith('"'));
  const end = last?.end ?? 0;
  const comment = text.slice(end).trimEnd();
  return { code: text.slice(0, end) + (isHeredoc ? '\n' : ''), comment, endsLine: isHeredoc || comment !== '' };
}

/** The items stay where they are, so other edits may change them too. */
export function tupleToObject(tuple: Tuple, keyTexts: readonly string[]): Edit[] {
  const { items } = tuple;
  if (keyTexts.length !== items.length) throw new Error(`${items.length} items cannot take ${keyTexts.length} keys`);
  return [
    replace(openingOf(tuple), '{'),
    ...items.flatMap((item, index) =>
      // A line end ends an item of an object, and not one of a tuple.
      breaksOutsideBrackets(textOf(item))
        ? [insertBefore(item, `${keyTexts[index]} = (`), insertAfter(item, endsInHeredoc(item) ? '\n)' : ')')]
        : [insertBefore(item, `${keyTexts[index]} = `)],
    ),
    ...removeTidily(items.flatMap(commaAtLineBreak)),
    replace(closingOf(tuple), '}'),
  ];
}

function commaAtLineBreak(item: Item): Lexeme[] {
  const comma = separatorAfter(item);
  return comma && [item, comma].some(isLastOnLine) ? [comma] : [];
}

function itemsOf(container: Container): readonly Item[] {
  return container.kind === 'call' ? container.args : container.items;
}

export function insideOf({ kind, source, start, end }: Container): Span {
  const opening =
    kind === 'call'
      ? lexemeAfter({ source, start, end: start }, ({ token }) => token !== Token.OpenParen).start
      : start;
  return { source, start: opening + 1, end: end - 1 };
}

export function separatorAfter(item: Item): Lexeme | undefined {
  const next = lexemeAfter(item, isTrivia);
  return next.token === Token.Comma || next.token === Token.Ellipsis ? next : undefined;
}
