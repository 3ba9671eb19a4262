import type { Node } from '../../hcl/ast.ts';
import { commentsWithin, isLastOnLine, leadingComments } from '../../hcl/comments.ts';
import { insertAboveLine } from '../../hcl/edit-bodies.ts';
import {
  type Container,
  danglingComma,
  type Item,
  insideOf,
  separatorAfter,
  splitItemText,
} from '../../hcl/edit-items.ts';
import { closingOf, type Edit, insertAfter, insertBefore, remove } from '../../hcl/edits.ts';
import { isComment, lexemeAfter } from '../../hcl/lexemes.ts';
import { endsInHeredoc } from '../../hcl/quote.ts';
import { removeTidily, startsLine } from '../../hcl/removal.ts';
import { type Arrangement, finalOrderOf, type Insertion, isNew, spansOf } from './arrangement.ts';

/** For a tuple, an object or the arguments of a call. `isObject` is also for a tuple that is becoming one. */
export function arrangeList(list: Container, isObject: boolean, arrangement: Arrangement): Edit[] {
  const items = arrangement.members as readonly Item[];
  const entries = finalOrderOf(arrangement);
  const gone = items.filter((item) => arrangement.removed.has(item));
  const spans = gone.flatMap((item) => spansOf(item, arrangement));
  if (entries.length === 0 && commentsWithin(insideOf(list)).length === spans.flatMap(commentsWithin).length) {
    return [remove(insideOf(list))];
  }

  const lastKept = items.findLast((item) => !arrangement.removed.has(item));
  const tail = entries.slice(lastKept ? entries.indexOf(lastKept) + 1 : 0).filter(isNew);
  const commas = [...gone.map(separatorAfter), tail.length === 0 ? danglingComma(items, lastKept) : undefined];
  const lineComma = isObject && (list.kind === 'tuple' || !items.some(separatorAfter)) ? '' : ',';
  const edits = removeTidily([...spans, ...commas.filter((comma) => comma !== undefined)]);
  for (const [index, entry] of entries.entries()) {
    if (!isNew(entry)) continue;
    const next = entries.slice(index).find((other): other is Node => !isNew(other));
    if (next) edits.push(insertAhead(next, entry, lineComma, arrangement));
  }
  if (tail.length === 0) return edits;

  const closing = closingOf(list);
  const lacksComma = lastKept && !separatorAfter(lastKept) && !(isObject && isLastOnLine(lastKept));
  if (lacksComma) edits.push(commaAfter(lastKept));
  const lines = tail.map(({ text }) => onOwnLine(text, lineComma)).join('');
  if (startsLine(closing)) return [...edits, insertAboveLine(closing, lines)];
  if (isObject && items.length === 0) return [...edits, insertBefore(closing, `\n${lines}`)];
  const inline = tail.map(({ text }, index) => inLine(text, index < tail.length - 1 ? ',' : ''));
  return [...edits, insertBefore(closing, inline.join(''))];
}

function insertAhead(next: Node, { text, anchor, side }: Insertion, comma: string, { removed }: Arrangement): Edit {
  if (!startsLine(next)) return insertBefore(next, inLine(text, ','));
  // Straight after its anchor it stays in the anchor's group of lines.
  const ending = anchor && side === 'after' && !removed.has(anchor) && (separatorAfter(anchor as Item) ?? anchor);
  if (ending && isLastOnLine(ending)) return insertAfter(lexemeAfter(ending, isComment), onOwnLine(text, comma));
  return insertAboveLine(leadingComments(next)[0] ?? next, onOwnLine(text, comma));
}

function commaAfter(item: Item): Edit {
  const isHeredoc = item.kind !== 'object-item' && endsInHeredoc(item);
  return isHeredoc ? insertAfter(lexemeAfter(item, isComment), ',\n') : insertAfter(item, ',');
}

function onOwnLine(text: string, comma: string): string {
  const { code, comment } = splitItemText(text);
  // In an object the line end after a heredoc ends the item, and no comma may follow that.
  return comma === '' || endsItem(code) ? `${text}\n` : `${code},${comment}\n`;
}

function inLine(text: string, comma: string): string {
  const { code, comment } = splitItemText(text);
  if (endsItem(code)) return code;
  return `${/^(#|\/\/)/.test(code) ? '\n' : ''}${code}${comma}${comment}${comment ? '\n' : ' '}`;
}

function endsItem(code: string): boolean {
  return code.endsWith('\n') && /^[^<\n]*[^<=!>]=\s*<</m.test(code.slice(0, code.indexOf('<<') + 2));
}
