import { elementsOf, isMapping, isSequence, marked, type Value } from './values/value.ts';

/** A shorter text is in too many keys by chance. */
export const SHORTEST_SECRET = 4;

export function textsIn(value: Value): string[] {
  if (value.kind === 'string') return [value.value];
  return isSequence(value) || isMapping(value) ? elementsOf(value).flatMap(textsIn) : [];
}

/** Keeps the value of a sensitive variable out of addresses, where `nonsensitive` has let it into a key. */
export class Secrets {
  readonly #unread: Value[] = [];
  readonly #texts = new Set<string>();

  noteVariable(value: Value): void {
    this.#unread.push(value);
  }

  /** Until then no key can hold a secret, since `for_each` refuses a sensitive value. */
  noteDisclosure(): void {
    for (const text of this.#unread.splice(0).flatMap(textsIn))
      if (text.length >= SHORTEST_SECRET) this.#texts.add(text);
  }

  /** A key as an address holds it. */
  conceal(key: Value | undefined): Value | undefined {
    if (key?.kind !== 'string') return key;
    for (const text of this.#texts) if (key.value.includes(text)) return marked(key, true);
    return key;
  }
}
