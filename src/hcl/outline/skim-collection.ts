import { Char } from '../characters.ts';
import { skimExpression } from './skim-expression.ts';
import { type Skimmer, UNUSUAL } from './skimmer.ts';

export function skimArguments(skimmer: Skimmer, paren: number, seesNewlines: boolean, depth: number): number {
  const start = skimmer.after(paren + 1, false);
  const at = skimList(skimmer, start, Char.CloseParen, depth);
  return skimmer.expect(afterEllipsis(skimmer, at), Char.CloseParen, seesNewlines);
}

export function skimBrackets(skimmer: Skimmer, bracket: number, seesNewlines: boolean, depth: number): number {
  const start = skimmer.after(bracket + 1, false);
  const at = skimmer.atKeyword(start, 'for')
    ? skimFor(skimmer, start, false, depth)
    : skimList(skimmer, start, Char.CloseBracket, depth);
  return skimmer.expect(at, Char.CloseBracket, seesNewlines);
}

export function skimBraces(skimmer: Skimmer, brace: number, seesNewlines: boolean, depth: number): number {
  const start = skimmer.after(brace + 1, false);
  const at = skimmer.atKeyword(start, 'for') ? skimFor(skimmer, start, true, depth) : skimObject(skimmer, start, depth);
  return skimmer.expect(at, Char.CloseBrace, seesNewlines);
}

function skimList(skimmer: Skimmer, start: number, closing: number, depth: number): number {
  const { units } = skimmer;
  let at = start;
  while (units[at] !== closing) {
    at = skimExpression(skimmer, at, false, depth);
    if (units[at] !== Char.Comma) break;
    at = skimmer.after(at + 1, false);
  }
  return at;
}

function skimObject(skimmer: Skimmer, start: number, depth: number): number {
  const { units } = skimmer;
  let at = start;
  while (units[at] !== Char.CloseBrace) {
    at = skimKey(skimmer, at, depth);
    at = skimmer.expect(at, units[at] === Char.Colon ? Char.Colon : Char.Equals, true);
    at = skimExpression(skimmer, at, true, depth);
    if (units[at] === Char.Comma) at++;
    else if (!skimmer.atNewline(at)) break;
    at = skimmer.after(at, false);
  }
  return at;
}

/** A name on its own is no variable. */
function skimKey(skimmer: Skimmer, start: number, depth: number): number {
  if (!skimmer.atName(start)) return skimExpression(skimmer, start, true, depth);
  const { units } = skimmer;
  const nameEnd = skimmer.nameEnd(start);
  let at = nameEnd;
  while (units[at] === Char.Space || units[at] === Char.Tab) at++;
  if (units[at] === Char.Equals || units[at] === Char.Colon) return at;
  at = skimExpression(skimmer, start, true, depth);
  if (skimmer.end === nameEnd) throw UNUSUAL;
  return at;
}

function skimFor(skimmer: Skimmer, start: number, buildsObject: boolean, depth: number): number {
  const { bound } = skimmer;
  const outer = bound.length;
  let at = skimmer.expect(skimForClause(skimmer, start, depth), Char.Colon, false);
  if (buildsObject) {
    at = skimExpression(skimmer, at, false, depth);
    if (skimmer.units[at] !== Char.Equals) throw UNUSUAL;
    at = skimmer.expect(at + 1, Char.Greater, false);
  }
  at = skimExpression(skimmer, at, false, depth);
  if (buildsObject) at = afterEllipsis(skimmer, at);
  if (skimmer.atKeyword(at, 'if')) at = skimExpression(skimmer, skimmer.after(at + 2, false), false, depth);
  bound.length = outer;
  return at;
}

/** `for k, v in collection`. It leaves the names bound. */
export function skimForClause(skimmer: Skimmer, start: number, depth: number): number {
  const { text, units } = skimmer;
  const names: string[] = [];
  let at = start + 'for'.length - 1;
  do {
    at = skimmer.after(at + 1, false);
    const end = skimmer.nameEnd(at);
    names.push(text.slice(at, end));
    at = skimmer.after(end, false);
  } while (names.length === 1 && units[at] === Char.Comma);
  if (!skimmer.atKeyword(at, 'in')) throw UNUSUAL;
  at = skimExpression(skimmer, skimmer.after(at + 2, false), false, depth);
  skimmer.bound.push(...names);
  return at;
}

function afterEllipsis(skimmer: Skimmer, at: number): number {
  const { units } = skimmer;
  const isEllipsis = units[at] === Char.Dot && units[at + 1] === Char.Dot && units[at + 2] === Char.Dot;
  return isEllipsis ? skimmer.after(at + 3, false) : at;
}
