import type { Source, Span } from '../ast.ts';
import { Char } from '../characters.ts';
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
    items.copyTo(this.#numbers, 0);
    traversals.copyTo(this.#numbers, this.#traversals);
    comments.copyTo(this.#numbers, this.#comments);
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
    const numbers = this.#numbers;
    const first = this.at(item + Field.firstTraversal);
    const found = new Array<Traversal>((this.at(item + Field.afterTraversals) - first) / 2);
    for (let nth = 0, position = this.#traversals + first; nth < found.length; nth++, position += 2) {
      const start = numbers[position] ?? UNREADABLE;
      if (start === UNREADABLE) return undefined;
      found[nth] = readTraversal(this.source.text, start, numbers[position + 1] ?? start);
    }
    return found;
  }
}

const steps: (string | number)[] = [];

function readTraversal(text: string, start: number, end: number): Traversal {
  const rootEnd = stepEnd(text, start, end);
  let count = 0;
  for (let at = rootEnd; at < end; count++) {
    const from = at + 1;
    if (text.charCodeAt(at) === Char.Dot) {
      at = stepEnd(text, from, end);
      steps[count] = text.slice(from, at);
    } else if (text.charCodeAt(from) === Char.Quote) {
      at = text.indexOf('"', from + 1) + 2;
      steps[count] = text.slice(from + 1, at - 2);
    } else {
      at = text.indexOf(']', from) + 1;
      steps[count] = Number(text.slice(from, at - 1));
    }
  }
  // An array of its own would take room for 17 steps.
  return { root: text.slice(start, rootEnd), steps: steps.slice(0, count) };
}

function stepEnd(text: string, start: number, end: number): number {
  let at = start + 1;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === Char.Dot || code === Char.OpenBracket) break;
  }
  return at;
}
