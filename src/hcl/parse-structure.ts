import type { Attribute, Block, Body } from './ast.ts';
import { parseExpression } from './parse-expression.ts';
import { parseQuoted } from './parse-template.ts';
import { positionOf } from './position.ts';
import type { Scanner } from './scanner.ts';
import { Token } from './tokens.ts';
import { trimmed } from './trimmed.ts';

export function parseFileBody(scanner: Scanner): Body {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  parseItems(scanner, attributes, blocks);
  if (!scanner.at(Token.End)) throw scanner.unexpected('Argument or block expected', 'a name');
  return { kind: 'body', source: scanner.source, start: 0, end: scanner.text.length, attributes, blocks };
}

function parseItems(scanner: Scanner, attributes: Map<string, Attribute>, blocks: Block[]): void {
  scanner.skipNewlines();
  while (scanner.at(Token.Identifier)) {
    const { start } = scanner;
    const name = scanner.take();
    if (scanner.accept(Token.Equals)) {
      rejectDuplicate(scanner, attributes.get(name), start);
      attributes.set(name, parseAttributeValue(scanner, name, start));
      expectLineEnd(scanner, 'Missing newline after argument');
    } else {
      blocks.push(parseBlock(scanner, name, start));
      expectLineEnd(scanner, 'Missing newline after block');
    }
    scanner.skipNewlines();
  }
}

function rejectDuplicate(scanner: Scanner, earlier: Attribute | undefined, start: number): void {
  if (!earlier) return;
  const detail = `"${earlier.name}" is already set on line ${positionOf(earlier.source, earlier.start).line}.`;
  throw scanner.error('Attribute redefined', detail, start, start + earlier.name.length);
}

function expectLineEnd(scanner: Scanner, summary: string): void {
  if (!scanner.at(Token.End)) scanner.expect(Token.Newline, summary, 'the end of the line');
}

function parseAttributeValue(scanner: Scanner, name: string, start: number): Attribute {
  const value = parseExpression(scanner);
  return { kind: 'attribute', source: scanner.source, start, end: value.end, name, value };
}

function parseBlock(scanner: Scanner, type: string, start: number): Block {
  const labels: string[] = [];
  while (!scanner.at(Token.OpenBrace)) {
    const expected = labels.length === 0 ? '"=", a label or "{"' : 'a label or "{"';
    labels.push(
      scanner.at(Token.Quote) ? parseLabel(scanner) : scanner.takeIdentifier('Invalid argument or block', expected),
    );
  }
  const body = parseBlockBody(scanner);
  return { kind: 'block', source: scanner.source, start, end: body.end, type, labels: trimmed(labels), body };
}

function parseLabel(scanner: Scanner): string {
  const label = parseQuoted(scanner);
  if (label.kind === 'literal') return String(label.value);
  throw scanner.error('Invalid block label', 'A label is plain text, with no "${" or "%{".', label.start, label.end);
}

function parseBlockBody(scanner: Scanner): Body {
  const { start } = scanner;
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  scanner.enter();
  scanner.advance();
  const isOneLine = scanner.at(Token.Identifier);
  if (isOneLine) {
    const nameStart = scanner.start;
    const name = scanner.take();
    scanner.expect(Token.Equals, 'Invalid one-line block', '"=", as a one-line block holds only an argument');
    attributes.set(name, parseAttributeValue(scanner, name, nameStart));
  } else {
    parseItems(scanner, attributes, blocks);
  }
  if (scanner.at(Token.End)) {
    throw scanner.error('Unclosed block', 'The file ends before the "}" of this block.', start, start + 1);
  }
  if (isOneLine) scanner.expect(Token.CloseBrace, 'Invalid one-line block', '"}" after its one argument');
  else scanner.expect(Token.CloseBrace, 'Argument or block expected', 'a name or "}"');
  scanner.leave();
  return { kind: 'body', source: scanner.source, start, end: scanner.previousEnd, attributes, blocks: trimmed(blocks) };
}
