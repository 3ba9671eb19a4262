import type { Expression, Literal, ObjectItem, Source, Span } from './ast.ts';
import { Char, contentStart } from './characters.ts';
import { MAX_NESTING, nestedTooDeeply } from './limits.ts';
import { parseExpression, parseTemplate } from './parser.ts';
import { HclSyntaxError } from './syntax-error.ts';
import { descendants } from './walk.ts';

const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;

/** Gives tuples, objects and literals. A key may repeat, as it does for repeated blocks. */
export function parseJson(source: Source): Expression {
  return new JsonParser(source).document();
}

export function parseJsonTemplate(literal: Literal): Expression {
  return parseWithinString(literal, parseTemplate);
}

export function parseJsonExpression(literal: Literal): Expression {
  return parseWithinString(literal, parseExpression);
}

/** Parses the decoded string, then moves every span to where that text stands in the JSON source. */
function parseWithinString(literal: Literal, parse: (source: Source) => Expression): Expression {
  const { source } = literal;
  if (typeof literal.value !== 'string') return literal;
  // The value is normalised, so its offsets may differ from those of the string as written.
  const text: string = JSON.parse(source.text.slice(literal.start, literal.end));
  const offsets = sourceOffsets(literal);
  const relocated = ({ start, end }: Span): Span => ({
    source,
    start: offsets[start] ?? literal.start,
    end: offsets[end] ?? literal.end,
  });
  try {
    const expression = parse({ path: source.path, text });
    for (const node of descendants(expression)) {
      const names = node.kind === 'for' || node.kind === 'template-for' ? [node.keyName, node.valueName] : [];
      for (const span of [node, ...names]) if (span) Object.assign(span, relocated(span));
    }
    return expression;
  } catch (error) {
    if (!(error instanceof HclSyntaxError)) throw error;
    throw new HclSyntaxError(error.summary, error.detail, relocated(error.span));
  }
}

/** For each offset in the decoded string, its offset in the source. */
function sourceOffsets({ source: { text }, start, end }: Literal): number[] {
  const offsets: number[] = [];
  for (let offset = start + 1; offset < end; offset++) {
    offsets.push(offset);
    if (text.charCodeAt(offset) === Char.Backslash) offset += text[offset + 1] === 'u' ? 5 : 1;
  }
  return offsets;
}

class JsonParser {
  private readonly source: Source;
  private readonly text: string;
  private offset: number;

  constructor(source: Source) {
    this.source = source;
    this.text = source.text;
    this.offset = contentStart(source.text);
  }

  document(): Expression {
    const value = this.value(1);
    if (this.peek() !== '') throw this.error('Expected the end of the file.');
    return value;
  }

  private value(depth: number): Expression {
    const next = this.peek();
    const { source, offset: start } = this;
    if (depth > MAX_NESTING) throw nestedTooDeeply({ source, start, end: start });
    if (next === '"') return this.string();
    if (next === '[') {
      const items = this.list(']', () => this.value(depth + 1));
      return { kind: 'tuple', source, start, end: this.offset, items };
    }
    if (next === '{') {
      const items = this.list('}', () => this.property(depth + 1));
      return { kind: 'object', source, start, end: this.offset, items };
    }
    if (!this.match(SCALAR)) throw this.error('Expected a value.');
    return { kind: 'literal', source, start, end: this.offset, value: JSON.parse(this.text.slice(start, this.offset)) };
  }

  private list<Item>(closing: string, parseItem: () => Item): Item[] {
    const opening = this.offset++;
    const items: Item[] = [];
    while (!this.accept(closing)) {
      if (this.peek() === '') throw this.error(`The file ends before the "${closing}" that closes this.`, opening);
      if (items.length > 0 && !this.accept(',')) throw this.error(`Expected "," or "${closing}".`);
      items.push(parseItem());
    }
    return items;
  }

  private property(depth: number): ObjectItem {
    if (this.peek() !== '"') throw this.error('Expected a property name in double quotes.');
    const key = this.string();
    if (!this.accept(':')) throw this.error('Expected ":" after the property name.');
    const value = this.value(depth);
    return { kind: 'object-item', source: this.source, start: key.start, end: value.end, key, value };
  }

  private string(): Literal {
    const { source, text } = this;
    const start = this.offset++;
    for (let code = text.charCodeAt(this.offset); code !== Char.Quote; code = text.charCodeAt(this.offset)) {
      if (!(code >= Char.Space)) throw this.error('This string is not closed, or holds a control character.', start);
      if (code !== Char.Backslash) this.offset++;
      else if (!this.match(ESCAPE)) throw this.error('Invalid escape sequence.');
    }
    const end = ++this.offset;
    const value: string = JSON.parse(text.slice(start, end));
    return { kind: 'literal', source, start, end, value: value.normalize() };
  }

  /** Skips white space, and gives the next character, or nothing at the end. */
  private peek(): string {
    let next = this.text.charAt(this.offset);
    while (next === ' ' || next === '\n' || next === '\t' || next === '\r') next = this.text.charAt(++this.offset);
    return next;
  }

  private accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.offset++;
    return true;
  }

  private match(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }

  private error(detail: string, start: number = this.offset): HclSyntaxError {
    const end = Math.min(start + 1, this.text.length);
    return new HclSyntaxError('Invalid JSON', detail, { source: this.source, start, end });
  }
}
