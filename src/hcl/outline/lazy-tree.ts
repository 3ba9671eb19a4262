import type { Attribute, Block, Body, Expression, HclFile, Source, Span } from '../ast.ts';
import { parseExpression } from '../parse-expression.ts';
import { Scanner } from '../scanner.ts';
import { trimmed } from '../trimmed.ts';
import type { Traversal } from '../walk.ts';
import { Outline } from './outline.ts';
import { skimOf } from './skim.ts';
import { Field } from './skim-structure.ts';

/**
 * The tree that `parseFile` gives, with each body and value made when it is first read: a check needs a quarter of them.
 * Undefined for a file with a fault, or with a rare construct.
 */
export function outlineFile(source: Source): HclFile | undefined {
  const skim = skimOf(source);
  return skim && new LazyFile(new Outline(source, skim));
}

/** The longest traversals from each name that no `for` declares, in source order, if that needs no parsing. */
export function skimmedTraversals(node: Attribute | Block): Traversal[] | undefined {
  return node instanceof LazyAttribute || node instanceof LazyBlock ? node.traversals() : undefined;
}

/** Whether a node is sure to be just what its span holds, and not pieced together. */
export function isVerbatim(node: Attribute | Block): boolean {
  return node instanceof LazyAttribute || node instanceof LazyBlock;
}

/** The same as `body.attributes.has`, without making the body. */
export function hasAttribute(block: Block, name: string): boolean {
  return block instanceof LazyBlock ? block.hasAttribute(name) : block.body.attributes.has(name);
}

/** The same as `body.attributes.get`, which makes the body only if there is one. */
export function attributeOf(block: Block, name: string): Attribute | undefined {
  return hasAttribute(block, name) ? block.body.attributes.get(name) : undefined;
}

// A lazy part is a property of the node itself, and not of its class, so that a copy or a comparison of the node has it.

class LazyFile implements HclFile {
  static readonly #COMMENTS: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyFile): readonly Span[] {
      this.#comments ??= this.#outline.comments();
      return this.#comments;
    },
  };

  readonly source: Source;
  readonly body: Body;
  declare readonly comments: readonly Span[];
  readonly #outline: Outline;
  #comments: readonly Span[] | undefined;

  constructor(outline: Outline) {
    this.source = outline.source;
    this.body = bodyOf(outline, 0, outline.itemsEnd, 0, outline.source.text.length);
    this.#outline = outline;
    Object.defineProperty(this, 'comments', LazyFile.#COMMENTS);
  }
}

class LazyAttribute implements Attribute {
  static readonly #VALUE: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyAttribute): Expression {
      this.#value ??= this.#parse();
      return this.#value;
    },
  };

  readonly kind = 'attribute';
  readonly source: Source;
  readonly start: number;
  readonly end: number;
  readonly name: string;
  declare readonly value: Expression;
  readonly #outline: Outline;
  readonly #item: number;
  #value: Expression | undefined;

  constructor(outline: Outline, item: number) {
    this.source = outline.source;
    this.start = outline.at(item + Field.start);
    this.end = outline.at(item + Field.end);
    this.name = outline.textAt(item + Field.start);
    this.#outline = outline;
    this.#item = item;
    Object.defineProperty(this, 'value', LazyAttribute.#VALUE);
  }

  traversals(): Traversal[] | undefined {
    return this.#outline.traversalsOf(this.#item);
  }

  #parse(): Expression {
    const scanner = new Scanner(this.source);
    scanner.resumeAt(this.#outline.at(this.#item + Field.content));
    return parseExpression(scanner);
  }
}

class LazyBlock implements Block {
  static readonly #BODY: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyBlock): Body {
      this.#body ??= this.#open();
      return this.#body;
    },
  };

  readonly kind = 'block';
  readonly source: Source;
  readonly start: number;
  readonly end: number;
  readonly type: string;
  readonly labels: readonly string[];
  declare readonly body: Body;
  readonly #outline: Outline;
  readonly #item: number;
  #body: Body | undefined;

  constructor(outline: Outline, item: number) {
    const first = item + Field.labels;
    const labels = new Array<string>((outline.at(item + Field.children) - first) / 2);
    for (let nth = 0; nth < labels.length; nth++) labels[nth] = outline.textAt(first + 2 * nth);
    this.source = outline.source;
    this.start = outline.at(item + Field.start);
    this.end = outline.at(item + Field.end);
    this.type = outline.textAt(item + Field.start);
    this.labels = labels;
    this.#outline = outline;
    this.#item = item;
    Object.defineProperty(this, 'body', LazyBlock.#BODY);
  }

  traversals(): Traversal[] | undefined {
    return this.#outline.traversalsOf(this.#item);
  }

  hasAttribute(name: string): boolean {
    return this.#body ? this.#body.attributes.has(name) : this.#outline.hasAttribute(this.#item, name);
  }

  #open(): Body {
    const outline = this.#outline;
    const item = this.#item;
    const brace = outline.at(item + Field.content);
    return bodyOf(outline, outline.at(item + Field.children), outline.at(item + Field.next), brace, this.end);
  }
}

function bodyOf(outline: Outline, firstItem: number, itemsEnd: number, start: number, end: number): Body {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  for (let item = firstItem; item < itemsEnd; item = outline.at(item + Field.next)) {
    if (outline.at(item + Field.children) === 0) {
      const attribute = new LazyAttribute(outline, item);
      attributes.set(attribute.name, attribute);
    } else {
      blocks.push(new LazyBlock(outline, item));
    }
  }
  return { kind: 'body', source: outline.source, start, end, attributes, blocks: trimmed(blocks) };
}
