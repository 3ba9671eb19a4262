/** Remembers a result for each key, as long as its owner lives. */
export class Memo<Owner extends object, Result> {
  readonly #results = new WeakMap<Owner, Map<string, Result>>();

  get(owner: Owner, key: string, make: () => Result): Result {
    let results = this.#results.get(owner);
    if (!results) {
      results = new Map();
      this.#results.set(owner, results);
    }
    const result = results.get(key) ?? make();
    results.set(key, result);
    return result;
  }
}
