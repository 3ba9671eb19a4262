import type { BinaryOperator, Call, Expression, Literal, SplatItem } from './ast.ts';
import { parseBraces, parseBrackets } from './parse-collection.ts';
import { parseHeredoc, parseQuoted } from './parse-template.ts';
import { PRECEDENCE } from './precedence.ts';
import type { Scanner } from './scanner.ts';
import { Token } from './tokens.ts';
import { trimmed } from './trimmed.ts';

/** Indexed by token. */
const OPERATORS = new Array<BinaryOperator | undefined>(Token.CloseBrace + 1).fill(undefined);
Object.assign(OPERATORS, {
  [Token.Or]: '||',
  [Token.And]: '&&',
  [Token.EqualTo]: '==',
  [Token.NotEqualTo]: '!=',
  [Token.Less]: '<',
  [Token.AtMost]: '<=',
  [Token.Greater]: '>',
  [Token.AtLeast]: '>=',
  [Token.Plus]: '+',
  [Token.Minus]: '-',
  [Token.Star]: '*',
  [Token.Slash]: '/',
  [Token.Percent]: '%',
});

export function parseExpression(scanner: Scanner): Expression {
  const siblings = scanner.beginTree();
  scanner.enter();
  const first = parseBinary(scanner, 0);
  const expression = scanner.at(Token.Question) ? parseConditionals(scanner, first) : first;
  scanner.leave();
  scanner.endTree(siblings);
  return expression;
}

/** A loop, so that `a ? b : c ? d : ...` counts as a chain and not as nesting. */
function parseConditionals(scanner: Scanner, first: Expression): Expression {
  const branches: { condition: Expression; whenTrue: Expression }[] = [];
  let last = first;
  while (scanner.accept(Token.Question)) {
    branches.push({ condition: last, whenTrue: parseExpression(scanner) });
    scanner.expect(Token.Colon, 'Incomplete conditional', '":" and the result for a false condition');
    last = parseBinary(scanner, 0);
    scanner.growTree();
  }
  const { source, end } = last;
  for (const { condition, whenTrue } of branches.reverse()) {
    last = { kind: 'conditional', source, start: condition.start, end, condition, whenTrue, whenFalse: last };
  }
  return last;
}

function parseBinary(scanner: Scanner, outerPrecedence: number): Expression {
  const siblings = scanner.beginTree();
  let left = parseTraversal(scanner, parseTerm(scanner));
  for (;;) {
    const operator = OPERATORS[scanner.token];
    if (operator === undefined || PRECEDENCE[operator] <= outerPrecedence) break;
    scanner.advance();
    const right = parseBinary(scanner, PRECEDENCE[operator]);
    left = { kind: 'binary', source: scanner.source, start: left.start, end: right.end, operator, left, right };
    scanner.growTree();
  }
  scanner.endTree(siblings);
  return left;
}

function parseTraversal(scanner: Scanner, root: Expression): Expression {
  let object = root;
  for (;;) {
    scanner.growTree();
    const { start } = scanner;
    if (scanner.accept(Token.Dot)) {
      object = scanner.at(Token.Star) ? parseAttributeSplat(scanner, object, start) : parseDotStep(scanner, object);
    } else if (scanner.accept(Token.OpenBracket)) {
      object = scanner.at(Token.Star) ? parseFullSplat(scanner, object, start) : parseIndex(scanner, object, start);
    } else {
      return object;
    }
  }
}

function parseDotStep(scanner: Scanner, object: Expression): Expression {
  const { source, end } = scanner;
  if (!scanner.at(Token.Number)) {
    const name = scanner.takeIdentifier('Invalid attribute name', 'a name after the dot');
    return { kind: 'member', source, start: object.start, end, object, name };
  }
  if (scanner.text.slice(scanner.start, end).includes('.')) {
    const detail = 'Two indexes cannot be chained with dots. Write them in brackets, as in [0][1].';
    throw scanner.error('Invalid legacy index', detail, scanner.start, end);
  }
  return { kind: 'index', source, start: object.start, end, object, key: parseNumber(scanner) };
}

function parseIndex(scanner: Scanner, object: Expression, opening: number): Expression {
  const outerMode = scanner.seesNewlines;
  scanner.seesNewlines = false;
  scanner.skipNewlines();
  const key = parseExpression(scanner);
  scanner.close(Token.CloseBracket, opening, outerMode, '"]"');
  return { kind: 'index', source: scanner.source, start: object.start, end: scanner.previousEnd, object, key };
}

/** `.*` takes only the dotted steps after it: a `[0]` then indexes the result. */
function parseAttributeSplat(scanner: Scanner, collection: Expression, start: number): Expression {
  const { source, end } = scanner;
  let each: Expression = { kind: 'splat-item', source, start, end };
  scanner.advance();
  while (scanner.accept(Token.Dot)) {
    each = parseDotStep(scanner, each);
    scanner.growTree();
  }
  return { kind: 'splat', source, start: collection.start, end: each.end, collection, each };
}

function parseFullSplat(scanner: Scanner, collection: Expression, start: number): Expression {
  const { source } = scanner;
  scanner.advance();
  scanner.expect(Token.CloseBracket, 'Invalid splat', '"]" after "[*"');
  const item: SplatItem = { kind: 'splat-item', source, start, end: scanner.previousEnd };
  scanner.enter();
  const each = parseTraversal(scanner, item);
  scanner.leave();
  return { kind: 'splat', source, start: collection.start, end: each.end, collection, each };
}

function parseTerm(scanner: Scanner): Expression {
  switch (scanner.token) {
    case Token.Identifier:
      return parseNamed(scanner);
    case Token.Quote:
      return parseQuoted(scanner);
    case Token.OpenBracket:
      return parseBrackets(scanner);
    case Token.OpenBrace:
      return parseBraces(scanner);
    case Token.Number:
      return parseNumber(scanner);
    case Token.OpenParen:
      return parseParentheses(scanner);
    case Token.OpenHeredoc:
      return parseHeredoc(scanner);
    case Token.Minus:
      return parseUnary(scanner, '-');
    case Token.Bang:
      return parseUnary(scanner, '!');
    default:
      throw scanner.unexpected('Invalid expression', 'an expression');
  }
}

function parseNamed(scanner: Scanner): Expression {
  const { source, start, end } = scanner;
  const name = scanner.take();
  if (scanner.at(Token.OpenParen) || scanner.at(Token.DoubleColon)) return parseCall(scanner, name, start);
  if (name === 'true' || name === 'false') return { kind: 'literal', source, start, end, value: name === 'true' };
  if (name === 'null') return { kind: 'literal', source, start, end, value: null };
  return { kind: 'variable', source, start, end, name };
}

function parseCall(scanner: Scanner, firstName: string, start: number): Call {
  let name = firstName;
  while (scanner.accept(Token.DoubleColon)) {
    name += `::${scanner.takeIdentifier('Invalid function name', 'a name after "::"')}`;
  }
  if (!scanner.at(Token.OpenParen)) throw scanner.unexpected('Invalid function call', '"(" after a name with "::"');
  const opening = scanner.start;
  const outerMode = scanner.open(false);
  const args: Expression[] = [];
  let expandsLast = false;
  while (!scanner.at(Token.CloseParen) && !scanner.at(Token.End)) {
    args.push(parseExpression(scanner));
    expandsLast = scanner.accept(Token.Ellipsis);
    if (expandsLast || !scanner.accept(Token.Comma)) break;
  }
  scanner.close(Token.CloseParen, opening, outerMode, expandsLast ? '")" after "..."' : '"," or ")"');
  return {
    kind: 'call',
    source: scanner.source,
    start,
    end: scanner.previousEnd,
    name,
    args: trimmed(args),
    expandsLast,
  };
}

function parseNumber(scanner: Scanner): Literal {
  const { source, start, end } = scanner;
  const value = Number(scanner.take());
  if (Number.isNaN(value)) throw scanner.error('Invalid number', 'This is not a decimal number.', start, end);
  return { kind: 'literal', source, start, end, value };
}

function parseParentheses(scanner: Scanner): Expression {
  const { source, start } = scanner;
  const outerMode = scanner.open(false);
  const inner = parseExpression(scanner);
  scanner.close(Token.CloseParen, start, outerMode, '")"');
  return { kind: 'parentheses', source, start, end: scanner.previousEnd, inner };
}

function parseUnary(scanner: Scanner, operator: '-' | '!'): Expression {
  const { source, start } = scanner;
  scanner.enter();
  scanner.advance();
  const operand = parseTraversal(scanner, parseTerm(scanner));
  scanner.leave();
  return { kind: 'unary', source, start, end: operand.end, operator, operand };
}
