import type { Expression, Span } from '../hcl/ast.ts';
import { evaluate } from '../plan/expressions/evaluate.ts';
import type { Scope } from '../plan/scope.ts';
import { attempt } from '../plan/values/invalid.ts';
import type { Value } from '../plan/values/value.ts';
import type { Context } from './transform.ts';

/** The value of an expression in a scope, such as a step's. Undefined where Terraform reports an error. */
export function valueAt(expression: Expression, scope: Scope): Value | undefined {
  return attempt(() => evaluate(expression, scope));
}

export function isEditable({ source }: Span, { workspace }: Context): boolean {
  return workspace.isEditable(source.path);
}

/** The name itself, or with the lowest number after it that makes it free. */
export function freshName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}_${suffix}`;
  return name;
}
