/** Remembers results that come from texts, until the texts add up to a limit. It then starts anew. */
export class TextMemo<Result> {
  readonly #results = new Map<string, Result>();
  readonly #limit: number;
  #size = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get(key: string): Result | undefined {
    return this.#results.get(key);
  }

  /** `size` is that of the text, where the key only names it. */
  set(key: string, result: Result, size: number = key.length): Result {
    this.#size += size;
    if (this.#size > this.#limit) {
      this.#results.clear();
      this.#size = size;
    }
    this.#results.set(key, result);
    return result;
  }
}
