import { ConfigError } from './config-error.ts';

interface Step<Value> {
  next?: WeakMap<object, Step<Value>>;
  result?: Value | ConfigError;
}

/** Remembers a result, or its ConfigError, for a name and the objects it was made from, as long as they all live. */
export class Memo<Value extends object> {
  readonly #byName = new Map<string, Step<Value>>();

  get(name: string, parts: Iterable<object>, make: () => Value): Value {
    let step: Step<Value> = this.#byName.get(name) ?? {};
    this.#byName.set(name, step);
    for (const part of parts) {
      step.next ??= new WeakMap();
      const next: Step<Value> = step.next.get(part) ?? {};
      step.next.set(part, next);
      step = next;
    }
    try {
      step.result ??= make();
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      step.result = error;
    }
    if (step.result instanceof ConfigError) throw step.result;
    return step.result;
  }

  forget(name: string): void {
    this.#byName.delete(name);
  }
}
