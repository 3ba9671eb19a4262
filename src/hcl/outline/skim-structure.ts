import { Char, contentStart } from '../characters.ts';
import { MOST_DEPTH, skimExpression } from './skim-expression.ts';
import { type Skimmer, UNUSUAL } from './skimmer.ts';

/** The numbers that describe an attribute or a block. A block's labels follow as starts and ends, and then its items. */
export const Field = {
  start: 0,
  nameEnd: 1,
  /** The start of the value, or the opening brace. */
  content: 2,
  end: 3,
  /** The position of the item after this one and all that it holds. */
  next: 4,
  firstTraversal: 5,
  afterTraversals: 6,
  /** The position of a block's first item, and 0 for an attribute. */
  children: 7,
  labels: 8,
} as const;

/** Each attribute is compared with those before it. */
const MOST_ITEMS_IN_BODY = 2000;

export function skimFile(skimmer: Skimmer, text: string): void {
  skimmer.start(text);
  if (skimItems(skimmer, skimmer.after(contentStart(text), false), 0) !== text.length) throw UNUSUAL;
}

function skimItems(skimmer: Skimmer, start: number, depth: number): number {
  const { items, text } = skimmer;
  const first = items.length;
  let at = start;
  while (skimmer.atName(at)) {
    const item = items.length;
    at = skimItem(skimmer, at, depth);
    if (items.all[item + Field.children] === 0 && item > first) refuseDuplicate(skimmer, first, item);
    if (at !== text.length && !skimmer.atNewline(at)) throw UNUSUAL;
    at = skimmer.after(at, false);
  }
  return at;
}

function skimItem(skimmer: Skimmer, start: number, depth: number): number {
  const { items, traversals, units } = skimmer;
  const item = items.length;
  const nameEnd = skimmer.nameEnd(start);
  items.all[item + Field.start] = start;
  items.all[item + Field.nameEnd] = nameEnd;
  items.all[item + Field.firstTraversal] = traversals.length;
  items.all[item + Field.children] = 0;
  items.length += Field.labels;
  let at = skimmer.after(nameEnd, true);
  if (units[at] === Char.Equals) {
    at = skimmer.after(at + 1, true);
    items.all[item + Field.content] = at;
    at = skimExpression(skimmer, at, true, depth + 1);
  } else {
    at = skimLabels(skimmer, at);
    items.all[item + Field.content] = at;
    items.all[item + Field.children] = items.length;
    at = skimBody(skimmer, at, depth + 1);
  }
  items.all[item + Field.end] = skimmer.end;
  items.all[item + Field.next] = items.length;
  items.all[item + Field.afterTraversals] = traversals.length;
  return at;
}

function skimLabels(skimmer: Skimmer, start: number): number {
  const { items, units } = skimmer;
  let at = start;
  while (units[at] !== Char.OpenBrace) {
    const quotes = units[at] === Char.Quote ? 1 : 0;
    const end = quotes ? skimmer.plainStringEnd(at) : skimmer.nameEnd(at);
    if (end === at) throw UNUSUAL;
    items.addPair(at + quotes, end - quotes);
    at = skimmer.after(end, true);
  }
  return at;
}

function skimBody(skimmer: Skimmer, brace: number, depth: number): number {
  if (depth > MOST_DEPTH) throw UNUSUAL;
  const { items } = skimmer;
  const first = items.length;
  const start = skimmer.after(brace + 1, true);
  const isOneLine = skimmer.atName(start);
  const at = isOneLine ? skimItem(skimmer, start, depth) : skimItems(skimmer, skimmer.after(start, false), depth);
  if (isOneLine && items.all[first + Field.children] !== 0) throw UNUSUAL;
  return skimmer.expect(at, Char.CloseBrace, true);
}

function refuseDuplicate({ items, units }: Skimmer, first: number, item: number): void {
  const start = items.all[item + Field.start] ?? 0;
  const length = (items.all[item + Field.nameEnd] ?? 0) - start;
  for (let earlier = first, count = 0; earlier < item; earlier = items.all[earlier + Field.next] ?? item) {
    if (++count > MOST_ITEMS_IN_BODY) throw UNUSUAL;
    const other = items.all[earlier + Field.start] ?? 0;
    if (items.all[earlier + Field.nameEnd] !== other + length || items.all[earlier + Field.children] !== 0) continue;
    let left = length;
    while (left > 0 && units[other + left - 1] === units[start + left - 1]) left--;
    if (left === 0) throw UNUSUAL;
  }
}
