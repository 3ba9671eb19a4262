import type { Expression, Scope } from '../../src/codemod/api.ts';

/** Works something out once for each expression in each scope. */
export class ScopeMemo<Code extends Expression, Result> {
  readonly #compute: (code: Code, scope: Scope) => Result;
  readonly #known = new Map<Code, Map<Scope, { readonly result: Result }>>();

  constructor(compute: (code: Code, scope: Scope) => Result) {
    this.#compute = compute;
  }

  get(code: Code, scope: Scope): Result {
    const byScope = this.#known.get(code) ?? new Map<Scope, { readonly result: Result }>();
    const entry = byScope.get(scope) ?? { result: this.#compute(code, scope) };
    this.#known.set(code, byScope.set(scope, entry));
    return entry.result;
  }
}
