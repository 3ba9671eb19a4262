import { Char, isDigit } from '../characters.ts';
import { numberEnd } from '../scanner.ts';
import { skimArguments, skimBraces, skimBrackets } from './skim-collection.ts';
import { skimHeredoc, skimQuoted } from './skim-template.ts';
import { type Skimmer, UNUSUAL } from './skimmer.ts';

/** Stands for the number of steps of a traversal that only the parser can read, such as `(a).b`. */
export const UNREADABLE = -1;

/** So that nothing is skimmed which the parser's limits refuse: their product stays under its height of a tree. */
export const MOST_DEPTH = 24;
const MOST_LINKS = 18;

export function skimExpression(skimmer: Skimmer, start: number, seesNewlines: boolean, outerDepth: number): number {
  const { units } = skimmer;
  for (let at = start, links = 0; links < MOST_LINKS; links++) {
    let depth = outerDepth;
    for (; units[at] === Char.Bang || units[at] === Char.Minus; depth++) at = skimmer.after(at + 1, seesNewlines);
    if (depth > MOST_DEPTH) break;
    at = skimOperand(skimmer, at, seesNewlines, depth + 1);
    const code = units[at];
    if (code === Char.LineFeed || code === Char.Comma) return at;
    if (code === Char.Question) {
      at = skimExpression(skimmer, skimmer.after(at + 1, seesNewlines), seesNewlines, outerDepth + 1);
      at = skimmer.expect(at, Char.Colon, seesNewlines);
      continue;
    }
    const length = operatorLength(code, units[at + 1]);
    if (length === 0) return at;
    at = skimmer.after(at + length, seesNewlines);
  }
  throw UNUSUAL;
}

function operatorLength(first: number | undefined, second: number | undefined): number {
  switch (first) {
    case Char.Equals:
    case Char.Bang:
      return second === Char.Equals ? 2 : 0;
    case Char.Ampersand:
    case Char.Bar:
      return second === first ? 2 : 0;
    case Char.Less:
    case Char.Greater:
      return second === Char.Equals ? 2 : second === first ? 0 : 1;
    case Char.Plus:
    case Char.Minus:
    case Char.Star:
    case Char.Slash:
    case Char.Percent:
      return 1;
    default:
      return 0;
  }
}

function skimOperand(skimmer: Skimmer, start: number, seesNewlines: boolean, depth: number): number {
  const { units } = skimmer;
  const code = units[start] ?? 0;
  const isName = skimmer.atName(start);
  let at: number;
  if (isName) at = skimNamed(skimmer, start, seesNewlines, depth);
  else if (code === Char.Quote) at = skimmer.after(skimQuoted(skimmer, start, depth), seesNewlines);
  else if (code === Char.OpenBracket) at = skimBrackets(skimmer, start, seesNewlines, depth);
  else if (code === Char.OpenBrace) at = skimBraces(skimmer, start, seesNewlines, depth);
  else if (code === Char.Less) at = skimmer.after(skimHeredoc(skimmer, start, depth), seesNewlines);
  else if (code === Char.OpenParen) at = skimEnclosed(skimmer, start, Char.CloseParen, seesNewlines, depth);
  else at = skimmer.after(checkedNumberEnd(skimmer, start), seesNewlines);
  if (!atStep(skimmer, at)) return at;
  if (code === Char.OpenParen || code === Char.Quote || code === Char.Less) {
    skimmer.traversals.addPair(UNREADABLE, start);
  }
  return skimSteps(skimmer, at, seesNewlines, depth);
}

function skimEnclosed(skimmer: Skimmer, start: number, closing: number, seesNewlines: boolean, depth: number): number {
  const at = skimExpression(skimmer, skimmer.after(start + 1, false), false, depth);
  return skimmer.expect(at, closing, seesNewlines);
}

/** A call, a keyword, or a variable with the literal steps that follow it closely. */
function skimNamed(skimmer: Skimmer, start: number, seesNewlines: boolean, depth: number): number {
  const { units, traversals } = skimmer;
  const nameEnd = skimmer.nameEnd(start);
  const record = traversals.length;
  let end = nameEnd;
  let steps = 0;
  for (let next = literalStepEnd(skimmer, end); next > end; next = literalStepEnd(skimmer, end)) {
    if (++steps > MOST_LINKS / 2) throw UNUSUAL;
    traversals.all[record + 2 + steps] = next;
    end = next;
  }
  const at = skimmer.after(end, seesNewlines);
  if (steps === 0 && units[at] === Char.OpenParen) return skimArguments(skimmer, at, seesNewlines, depth);
  if (isLiteralWord(skimmer, start, nameEnd - start) || isBound(skimmer, start, nameEnd - start)) return at;
  const isWhole = !atStep(skimmer, at) || units[at + 1] === Char.Star || atVariableKey(skimmer, at);
  traversals.addPair(isWhole ? steps : UNREADABLE, start);
  traversals.all[traversals.length] = nameEnd;
  traversals.length += 1 + steps;
  return at;
}

function isBound(skimmer: Skimmer, start: number, length: number): boolean {
  const { bound } = skimmer;
  for (let nth = 0; nth < bound.length; nth++) {
    const name = bound[nth];
    if (name?.length === length && skimmer.atKeyword(start, name)) return true;
  }
  return false;
}

function isLiteralWord(skimmer: Skimmer, start: number, length: number): boolean {
  if (length === 5) return skimmer.atKeyword(start, 'false');
  return length === 4 && (skimmer.atKeyword(start, 'true') || skimmer.atKeyword(start, 'null'));
}

/** The end of `.name`, `[0]` or `["key"]`, or else `at`. */
function literalStepEnd(skimmer: Skimmer, at: number): number {
  const { units } = skimmer;
  if (units[at] === Char.Dot) return skimmer.atName(at + 1) ? skimmer.nameEnd(at + 1) : at;
  if (units[at] !== Char.OpenBracket) return at;
  const end = units[at + 1] === Char.Quote ? skimmer.plainStringEnd(at + 1) : digitsEnd(skimmer, at + 1);
  return end > at + 1 && units[end] === Char.CloseBracket ? end + 1 : at;
}

function atVariableKey(skimmer: Skimmer, at: number): boolean {
  return skimmer.units[at] === Char.OpenBracket && skimmer.atName(at + 1);
}

function atStep({ units }: Skimmer, at: number): boolean {
  return units[at] === Char.OpenBracket || (units[at] === Char.Dot && units[at + 1] !== Char.Dot);
}

function skimSteps(skimmer: Skimmer, start: number, seesNewlines: boolean, outerDepth: number): number {
  const { units } = skimmer;
  let at = start;
  let depth = outerDepth;
  let isInAttributeSplat = false;
  for (let links = 0; atStep(skimmer, at); links++) {
    if (links === MOST_LINKS / 2 || depth > MOST_DEPTH) throw UNUSUAL;
    const isSplat = units[at + 1] === Char.Star;
    if (units[at] === Char.OpenBracket) {
      isInAttributeSplat = false;
      if (isSplat) depth++;
      at = isSplat
        ? skimmer.expect(at + 2, Char.CloseBracket, seesNewlines)
        : skimEnclosed(skimmer, at, Char.CloseBracket, seesNewlines, depth);
    } else if (isSplat) {
      if (isInAttributeSplat) throw UNUSUAL;
      isInAttributeSplat = true;
      at = skimmer.after(at + 2, seesNewlines);
    } else {
      at = skimmer.after(dotStepEnd(skimmer, at + 1), seesNewlines);
    }
  }
  return at;
}

function dotStepEnd(skimmer: Skimmer, start: number): number {
  if (skimmer.atName(start)) return skimmer.nameEnd(start);
  const end = checkedNumberEnd(skimmer, start);
  if (end !== digitsEnd(skimmer, start)) throw UNUSUAL;
  return end;
}

function checkedNumberEnd(skimmer: Skimmer, start: number): number {
  const { text } = skimmer;
  const wholeEnd = digitsEnd(skimmer, start);
  if (wholeEnd === start) throw UNUSUAL;
  const end = numberEnd(text, start);
  if (end !== wholeEnd && Number.isNaN(Number(text.slice(start, end)))) throw UNUSUAL;
  return end;
}

function digitsEnd({ units }: Skimmer, start: number): number {
  let end = start;
  while (isDigit(units[end] ?? 0)) end++;
  return end;
}
