import type { Source, Span } from '../ast.ts';
import { Char, identifierEnd } from '../characters.ts';
import type { Traversal } from '../walk.ts';
import { UNREADABLE } from './skim-expression.ts';
import { Field } from './skim-structure.ts';
import type { Skimmer } from './skimmer.ts';

/** What skimming found in a file, from which any part of its tree can be made. */
export class Outline {
  readonly source: Source;
  /** The items, then the traversals, then the comments. */
  readonly #numbers: Int32Array;
  readonly #traversals: number;
  readonly #comments: number;

  constructor(source: Source, { items, traversals, comments }: Skimmer) {
    this.source = source;
    this.#traversals = items.length;
    this.#comments = items.length + traversals.length;
    this.#numbers = new Int32Array(this.#comments + comments.length);
    this.#numbers.set(items);
    this.#numbers.set(traversals, this.#traversals);
    this.#numbers.set(comments, this.#comments);
  }

  at(position: number): number {
    return this.#numbers[position] ?? 0;
  }

  /** The text between the offset at a position and that at the next. */
  textAt(position: number): string {
    return this.source.text.slice(this.at(position), this.at(position + 1));
  }

  get itemsEnd(): number {
    return this.#traversals;
  }

  comments(): Span[] {
    const comments: Span[] = [];
    for (let position = this.#comments; position < this.#numbers.length; position += 2) {
      comments.push({ source: this.source, start: this.at(position), end: this.at(position + 1) });
    }
    return comments;
  }

  traversalsOf(item: number): Traversal[] | undefined {
    const found: Traversal[] = [];
    const end = this.#traversals + this.at(item + Field.afterTraversals);
    for (let position = this.#traversals + this.at(item + Field.firstTraversal); position < end; position += 2) {
      if (this.at(position) === UNREADABLE) return undefined;
      found.push(readTraversal(this.source.text, this.at(position), this.at(position + 1)));
    }
    return found;
  }
}

function readTraversal(text: string, start: number, end: number): Traversal {
  const rootEnd = identifierEnd(text, start);
  const steps: (string | number)[] = [];
  for (let at = rootEnd; at < end; ) {
    const from = at + 1;
    if (text.charCodeAt(at) === Char.Dot) {
      at = identifierEnd(text, from);
      steps.push(text.slice(from, at));
    } else if (text.charCodeAt(from) === Char.Quote) {
      at = text.indexOf('"', from + 1) + 2;
      steps.push(text.slice(from + 1, at - 2));
    } else {
      at = text.indexOf(']', from) + 1;
      steps.push(Number(text.slice(from, at - 1)));
    }
  }
  return { root: text.slice(start, rootEnd), steps };
}
