import type { FileView } from './file-view.ts';

interface Result<Value> {
  readonly value: Value;
  readonly holdsIn: (view: FileView) => boolean;
}

/** Remembers the last result for each folder, for every view that has the same files where it looked. */
export class ViewMemo<Value> {
  readonly #results = new Map<string, Map<object | undefined, Result<Value>>>();
  /** For each folder, those whose results looked at it. */
  readonly #readers = new Map<string, Set<string>>();

  /** `make` must read files only through the view that it is given. */
  get(view: FileView, dir: string, make: (view: FileView) => Value, variant?: object): Value {
    const results = this.#results.get(dir) ?? new Map<object | undefined, Result<Value>>();
    const last = results.get(variant);
    if (last?.holdsIn(view)) return last.value;
    const folders = new Set([dir]);
    const value = make(view.noting(folders));
    this.#results.set(dir, results.set(variant, { value, holdsIn: view.agreementOn(folders) }));
    for (const folder of folders) this.#readers.set(folder, (this.#readers.get(folder) ?? new Set<string>()).add(dir));
    return value;
  }

  /** Forgets every result that looked at a folder. */
  forget(folder: string): void {
    for (const dir of this.#readers.get(folder) ?? []) this.#results.delete(dir);
    this.#readers.delete(folder);
  }
}
