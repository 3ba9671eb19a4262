import type { ModuleInstance } from './module-instance.ts';
import type { Value } from './values/value.ts';

/** Where an expression is evaluated: a module instance, and the names that loops and blocks have bound. */
export interface Scope {
  readonly module: ModuleInstance;
  readonly bindings: Binding | undefined;
  /** How many loops over opaque collections enclose the expression. It tells their variables apart. @internal */
  readonly genericDepth: number;
  /** Only the bound names can be referred to, as in a template file. @internal */
  readonly isolated: boolean;
}

interface Binding {
  readonly name: string;
  readonly value: Value;
  readonly outer: Binding | undefined;
}

export function bind(scope: Scope, name: string, value: Value): Scope {
  const { module, bindings, genericDepth, isolated } = scope;
  return { module, bindings: { name, value, outer: bindings }, genericDepth, isolated };
}

export function isolate(scope: Scope, names: Iterable<readonly [string, Value]> = []): Scope {
  let isolated: Scope = { ...scope, bindings: undefined, isolated: true };
  for (const [name, value] of names) isolated = bind(isolated, name, value);
  return isolated;
}

export function boundValue(scope: Scope, name: string): Value | undefined {
  for (let binding = scope.bindings; binding; binding = binding.outer) {
    if (binding.name === name) return binding.value;
  }
  return undefined;
}
