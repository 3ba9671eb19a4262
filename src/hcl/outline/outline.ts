import type { Source, Span } from '../ast.ts';
import { Char } from '../characters.ts';
import type { Traversal } from '../walk.ts';
import type { Skim } from './skim.ts';
import { UNREADABLE } from './skim-expression.ts';
import { Field } from './skim-structure.ts';

/** What skimming found in a file, from which any part of its tree can be made. */
export class Outline {
  readonly source: Source;
  readonly #numbers: Int32Array;
  readonly #traversals: number;
  readonly #comments: number;

  constructor(source: Source, { numbers, itemsEnd, traversalsEnd }: Skim) {
    this.source = source;
    this.#numbers = numbers;
    this.#traversals = itemsEnd;
    this.#comments = traversalsEnd;
  }

  at(position: number): number {
    return this.#numbers[position] ?? 0;
  }

  /** The text between the offset at a position and that at the next. */
  textAt(position: number): string {
    return this.source.text.slice(this.#numbers[position], this.#numbers[position + 1]);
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
    const first = this.#traversals + (numbers[item + Field.firstTraversal] ?? 0);
    const end = this.#traversals + (numbers[item + Field.afterTraversals] ?? 0);
    let count = 0;
    for (let position = first; position < end; count++) {
      const steps = numbers[position] ?? UNREADABLE;
      if (steps === UNREADABLE) return undefined;
      position += 3 + steps;
    }
    // An array that grows takes room for 17 items.
    const found = new Array<Traversal>(count);
    for (let nth = 0, position = first; nth < count; nth++) {
      const traversal = readTraversal(this.source.text, numbers, position);
      found[nth] = traversal;
      position += 3 + traversal.steps.length;
    }
    return found;
  }

  hasAttribute(block: number, name: string): boolean {
    const numbers = this.#numbers;
    const end = numbers[block + Field.next] ?? 0;
    for (let item = numbers[block + Field.children] ?? end; item < end; item = numbers[item + Field.next] ?? end) {
      const start = numbers[item + Field.start] ?? 0;
      const fits = numbers[item + Field.nameEnd] === start + name.length && numbers[item + Field.children] === 0;
      if (fits && this.source.text.startsWith(name, start)) return true;
    }
    return false;
  }
}

function readTraversal(text: string, numbers: Int32Array, position: number): Traversal {
  const steps = new Array<string | number>(numbers[position] ?? 0);
  let at = numbers[position + 2] ?? 0;
  const root = text.slice(numbers[position + 1], at);
  for (let nth = 0; nth < steps.length; nth++) {
    const end = numbers[position + 3 + nth] ?? at;
    if (text.charCodeAt(at) === Char.Dot) steps[nth] = text.slice(at + 1, end);
    else if (text.charCodeAt(at + 1) === Char.Quote) steps[nth] = text.slice(at + 2, end - 2);
    else steps[nth] = Number(text.slice(at + 1, end - 1));
    at = end;
  }
  return { root, steps };
}
