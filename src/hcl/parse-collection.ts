import type { Expression, ForExpression, Name, ObjectItem } from './ast.ts';
import { normalized } from './characters.ts';
import { parseExpression } from './parse-expression.ts';
import type { Scanner } from './scanner.ts';
import { Token } from './tokens.ts';
import { trimmed } from './trimmed.ts';

export type ForClause = Pick<ForExpression, 'keyName' | 'valueName' | 'collection'>;

export function parseBrackets(scanner: Scanner): Expression {
  const { source, start } = scanner;
  const outerMode = scanner.open(false);
  if (scanner.atKeyword('for')) return parseFor(scanner, Token.CloseBracket, start, outerMode);
  const items: Expression[] = [];
  while (!scanner.at(Token.CloseBracket) && !scanner.at(Token.End)) {
    items.push(parseExpression(scanner));
    if (!scanner.accept(Token.Comma)) break;
  }
  scanner.close(Token.CloseBracket, start, outerMode, '"," or "]"');
  return { kind: 'tuple', source, start, end: scanner.previousEnd, items: trimmed(items) };
}

export function parseBraces(scanner: Scanner): Expression {
  const { source, start } = scanner;
  const outerMode = scanner.open(false);
  if (scanner.atKeyword('for')) return parseFor(scanner, Token.CloseBrace, start, outerMode);
  scanner.seesNewlines = true;
  const items: ObjectItem[] = [];
  while (!scanner.at(Token.CloseBrace) && !scanner.at(Token.End)) {
    items.push(parseObjectItem(scanner));
    if (!scanner.accept(Token.Newline) && !scanner.accept(Token.Comma)) break;
    scanner.skipNewlines();
  }
  scanner.close(Token.CloseBrace, start, outerMode, '",", "}" or the end of the line');
  return { kind: 'object', source, start, end: scanner.previousEnd, items: trimmed(items) };
}

function parseObjectItem(scanner: Scanner): ObjectItem {
  const key = parseObjectKey(scanner);
  if (!scanner.accept(Token.Colon)) scanner.expect(Token.Equals, 'Missing object value', '"=" or ":" after the key');
  const value = parseExpression(scanner);
  return { kind: 'object-item', source: scanner.source, start: key.start, end: value.end, key, value };
}

/** A name on its own is that string, even `null` or `true`. */
function parseObjectKey(scanner: Scanner): Expression {
  const { source, start, end } = scanner;
  const startsWithName = scanner.at(Token.Identifier);
  const key = parseExpression(scanner);
  if (!startsWithName || key.end !== end) return key;
  const name = key.kind === 'variable' ? key.name : scanner.text.slice(start, end);
  return { kind: 'literal', source, start, end, value: normalized(name) };
}

function parseFor(scanner: Scanner, closing: Token, start: number, outerMode: boolean): ForExpression {
  const buildsObject = closing === Token.CloseBrace;
  const { keyName, valueName, collection } = parseForClause(scanner);
  scanner.expect(Token.Colon, 'Invalid "for"', '":" after the collection');
  const key = buildsObject ? parseExpression(scanner) : undefined;
  if (buildsObject) scanner.expect(Token.Arrow, 'Invalid "for"', '"=>", as a "for" in braces needs a key and a value');
  const value = parseExpression(scanner);
  const groups = buildsObject && scanner.accept(Token.Ellipsis);
  const condition = scanner.atKeyword('if') && scanner.accept(Token.Identifier) ? parseExpression(scanner) : undefined;
  scanner.close(closing, start, outerMode, `the "${buildsObject ? '}' : ']'}" that ends this "for"`);
  const { source, previousEnd: end } = scanner;
  return { kind: 'for', source, start, end, keyName, valueName, collection, key, value, groups, condition };
}

/** `for k, v in collection`, in an expression or a template directive. */
export function parseForClause(scanner: Scanner): ForClause {
  scanner.advance();
  const first = parseName(scanner);
  const second = scanner.accept(Token.Comma) ? parseName(scanner) : undefined;
  if (!scanner.atKeyword('in')) throw scanner.unexpected('Invalid "for"', '"in"');
  scanner.advance();
  return { keyName: second && first, valueName: second ?? first, collection: parseExpression(scanner) };
}

function parseName(scanner: Scanner): Name {
  const { source, start, end } = scanner;
  return { source, start, end, name: scanner.takeIdentifier('Invalid "for"', 'a variable name') };
}
