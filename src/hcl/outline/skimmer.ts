import { Char, lineEnd } from '../characters.ts';

/** Thrown for anything that is wrong or rare. The parser then reads the file, and has the last word. */
export const UNUSUAL = Symbol('unusual');

export const Role = { none: 0, goesOnWithName: 1, startsName: 2 } as const;

/** By code unit. A name that is not ASCII is unusual. */
export const ROLES = new Uint8Array(2 ** 16);
ROLES.fill(Role.startsName, Char.UpperA, Char.UpperZ + 1).fill(Role.startsName, Char.LowerA, Char.LowerZ + 1);
ROLES.fill(Role.goesOnWithName, Char.Zero, Char.Nine + 1);
ROLES[Char.Underscore] = Role.startsName;
ROLES[Char.Minus] = Role.goesOnWithName;

/** Room for the zeros after a text, which end every loop and answer every look ahead. */
const PADDING = 4;

/** Room for the most numbers that one character gives: an item takes eight, and at least four characters. */
const NUMBERS_PER_CHARACTER = 3;

/** A list of whole numbers, in memory that is used again for each file. */
class Numbers {
  readonly all: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.all = new Int32Array(capacity);
  }

  addPair(first: number, second: number): void {
    this.all[this.length++] = first;
    this.all[this.length++] = second;
  }

  copyTo(target: Int32Array, position: number): void {
    if (this.length > 0) target.set(this.all.subarray(0, this.length), position);
  }
}

/**
 * The state that the skimming functions share. They build no tree. Each takes the offset of a token, and gives that of the
 * first token after what it has read.
 */
export class Skimmer {
  text = '';
  /** The text's code units. */
  readonly units: Uint16Array;
  /** Laid out as `Field` says. */
  readonly items: Numbers;
  /** For each free traversal: its number of steps, its start, and the ends of its root and of each step. */
  readonly traversals: Numbers;
  /** The start and end of each comment. */
  readonly comments: Numbers;
  /** The names that the loops around the current token declare. */
  readonly bound: string[] = [];
  /** The end of the last token. */
  end = 0;
  /** The length of the longest text that it has room for. */
  readonly capacity: number;
  readonly #bytes: Buffer;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.units = new Uint16Array(capacity + PADDING);
    this.#bytes = Buffer.from(this.units.buffer);
    this.items = new Numbers(capacity * NUMBERS_PER_CHARACTER);
    this.traversals = new Numbers(capacity * NUMBERS_PER_CHARACTER);
    this.comments = new Numbers(capacity * NUMBERS_PER_CHARACTER);
  }

  start(text: string): void {
    this.text = text;
    this.#bytes.write(text, 'utf16le');
    this.units.fill(0, text.length, text.length + PADDING);
    this.items.length = 0;
    this.traversals.length = 0;
    this.comments.length = 0;
    this.bound.length = 0;
  }

  /** Ends a token, and gives the start of the next. */
  after(end: number, seesNewlines: boolean): number {
    const { units } = this;
    this.end = end;
    for (let at = end; ; ) {
      let code = units[at];
      while (code === Char.Space) code = units[++at];
      if (code === Char.LineFeed) {
        if (seesNewlines) return at;
        at++;
      } else if (code === Char.Tab) at++;
      else if (code === Char.Return && !seesNewlines && units[at + 1] === Char.LineFeed) at += 2;
      else if (code === Char.Hash) at = this.#comment(at, lineEnd(this.text, at));
      else if (code !== Char.Slash) return at;
      else if (units[at + 1] === Char.Slash) at = this.#comment(at, lineEnd(this.text, at));
      else if (units[at + 1] === Char.Star) at = this.#comment(at, this.text.indexOf('*/', at + 2) + 2);
      else return at;
    }
  }

  /** Reads a token of one character. */
  expect(at: number, code: number, seesNewlines: boolean): number {
    if (this.units[at] !== code) throw UNUSUAL;
    return this.after(at + 1, seesNewlines);
  }

  nameEnd(start: number): number {
    const { units } = this;
    const roles = ROLES;
    if (roles[units[start] ?? 0] !== Role.startsName) throw UNUSUAL;
    let end = start + 1;
    while (roles[units[end] ?? 0] !== Role.none) end++;
    return end;
  }

  atName(at: number): boolean {
    return ROLES[this.units[at] ?? 0] === Role.startsName;
  }

  atKeyword(at: number, keyword: string): boolean {
    const { units } = this;
    const { length } = keyword;
    for (let index = 0; index < length; index++) if (units[at + index] !== keyword.charCodeAt(index)) return false;
    const next = units[at + length] ?? 0;
    return next < Char.FirstNonAscii && ROLES[next] === Role.none;
  }

  atNewline(at: number): boolean {
    const { units } = this;
    return units[at] === Char.LineFeed || (units[at] === Char.Return && units[at + 1] === Char.LineFeed);
  }

  /** The end of a string at `quote` whose text is its value, or else `quote`. */
  plainStringEnd(quote: number): number {
    const { units } = this;
    for (let at = quote + 1; ; at++) {
      const code = units[at] ?? 0;
      if (code === Char.Quote) return at + 1;
      if (code < Char.Space || code === Char.Backslash || code >= Char.OpenBrace) return quote;
    }
  }

  #comment(start: number, end: number): number {
    if (end <= start) throw UNUSUAL;
    this.comments.addPair(start, end);
    return end;
  }
}
