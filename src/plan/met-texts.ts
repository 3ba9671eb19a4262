import type { Expansion } from './expansion.ts';
import { isMapping, isSequence, type Value } from './values/value.ts';

/** The strings and numbers that mean something to the code, as an evaluation meets them. Inputs are sampled from these. */
export class MetTexts {
  /** The pairs that `==`, `!=` and their like tell apart. */
  readonly compared: [string, string][] = [];
  /** The pairs of numbers that an operator compares. */
  readonly thresholds: [number, number][] = [];
  /** The first key of each `for_each` whose keys are all names, and so are there to be picked by. */
  readonly instanceKeys = new Set<string>();
  readonly #searched = new Map<string, Set<Value>>();

  noteComparison(left: Value, right: Value): void {
    if (left.kind === 'string' && right.kind === 'string') this.compared.push([left.value, right.value]);
    if (left.kind === 'number' && right.kind === 'number') this.thresholds.push([left.value, right.value]);
  }

  /** For `startswith`, `endswith` and `strcontains`. A text that has the part is turned by any other, as if it were equal. */
  notePart(whole: Value, part: Value, isFound: boolean): void {
    this.noteComparison(whole, isFound ? whole : part);
  }

  noteInstances({ repetitions }: Expansion): void {
    const first = repetitions[0]?.key;
    if (first?.kind === 'string' && repetitions.every(({ key }) => key?.kind === 'string'))
      this.instanceKeys.add(first.value);
  }

  /** For an index, a `lookup` or a `contains` whose key is worked out. */
  noteSearch(collection: Value, key: Value): void {
    if (key.kind === 'string')
      this.#searched.set(key.value, (this.#searched.get(key.value) ?? new Set()).add(collection));
  }

  /** For each table or list that a text was sought in, alone or as in `"${env}-eu"`: the texts that would be found there. */
  choicesBeside(text: string): string[][] {
    return [...this.#searched].flatMap(([sought, collections]) => {
      const start = sought.indexOf(text);
      const [before, after] = [sought.slice(0, start), sought.slice(start + text.length)];
      const isWholeWords =
        sought === text || (text !== '' && start >= 0 && !/[a-z\d]$/i.test(before) && !/^[a-z\d]/i.test(after));
      const fits = (choice: string): boolean =>
        choice.startsWith(before) && choice.slice(before.length).endsWith(after);
      const middleOf = (choice: string): string => choice.slice(before.length, choice.length - after.length);
      return isWholeWords ? [...collections].map((collection) => textsIn(collection).filter(fits).map(middleOf)) : [];
    });
  }
}

function textsIn(collection: Value): string[] {
  if (isMapping(collection)) return [...collection.entries.keys()].filter((key) => !collection.opaqueKeys?.has(key));
  return isSequence(collection) ? collection.items.flatMap((item) => (item.kind === 'string' ? item.value : [])) : [];
}
