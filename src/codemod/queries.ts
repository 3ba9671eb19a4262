import { isAbsolute } from 'node:path';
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

/** Transforms ask at each step of a trace, which can have thousands in a few files. */
const editableByContext = new WeakMap<Context, Map<string, boolean>>();

export function isEditable({ source: { path } }: Span, context: Context): boolean {
  const known = editableByContext.get(context) ?? new Map<string, boolean>();
  // A trace may pass through one of the catalogue's formulas, which is in no file.
  const verdict = known.get(path) ?? (isAbsolute(path) && context.workspace.isEditable(path));
  editableByContext.set(context, known.set(path, verdict));
  return verdict;
}

/** The name itself, or with the lowest number after it that makes it free. */
export function freshName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}_${suffix}`;
  return name;
}
