import type { Expression } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { referencesIn } from '../references.ts';
import type { Scope } from '../scope.ts';
import { attempt } from '../values/invalid.ts';
import { FAILURE, term } from '../values/pending.ts';
import { NULL, type Opaque, text, type Value } from '../values/value.ts';
import { evaluate } from './evaluate.ts';

/**
 * Stands for an expression that we could not evaluate. Being opaque, it raises no alarm. The fault may be ours,
 * so two failures are the same term only if they have the same text over the same values.
 */
export function failureOf(expression: Expression, scope: Scope): Opaque {
  const { evaluation } = scope.module;
  evaluation.doubts++;
  const inputs = evaluation.world.kind === 'first-plan' ? [] : referencesIn(expression);
  const values = inputs.map((reference) => nearestValue(reference.expression, scope));
  return term(FAILURE, [text(textOf(expression)), ...values]);
}

function nearestValue(traversal: Expression, scope: Scope): Value {
  const value = attempt(() => evaluate(traversal, scope));
  if (value) return value;
  return traversal.kind === 'member' || traversal.kind === 'index' ? nearestValue(traversal.object, scope) : NULL;
}
