import type { Expansion } from './expansion.ts';
import { isMapping, isSequence, type Value } from './values/value.ts';

/** The strings that mean something to the code, as an evaluation meets them. Inputs are sampled from these. */
export class MetTexts {
  /** The pairs that `==` and `!=` tell apart. */
  readonly compared: [string, string][] = [];
  /** The first key of each `for_each` whose keys are all names, and so are there to be picked by. */
  readonly instanceKeys = new Set<string>();
  readonly #searched = new Map<string, Set<Value>>();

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

  /** The keys of each table, and the strings of each list, that a text was sought in. */
  choicesBeside(sought: string): string[][] {
    return [...(this.#searched.get(sought) ?? [])].map((collection) => {
      if (isMapping(collection))
        return [...collection.entries.keys()].filter((key) => !collection.opaqueKeys?.has(key));
      return isSequence(collection)
        ? collection.items.flatMap((item) => (item.kind === 'string' ? item.value : []))
        : [];
    });
  }
}
