import type { Call } from '../../hcl/ast.ts';
import { freeVariables } from '../../hcl/walk.ts';
import { boundValue, type Scope } from '../scope.ts';
import { isConcrete, type Value } from '../values/value.ts';
import { evaluateCall } from './calls.ts';

/** The result of a call that is the same in every pass of the loops around it. */
export interface Invariant {
  readonly value: Value;
  readonly doubts: number;
  readonly genericDepth: number;
}

const namesByCall = new WeakMap<Call, readonly string[]>();

/** A loop may hold a call such as `jsondecode(file(...))`, which is worked out only for its first pass. */
export function evaluateCallOnce(call: Call, scope: Scope): Value {
  if (!isInvariant(call, scope)) return evaluateCall(call, scope);
  const { genericDepth, module } = scope;
  const { evaluation, invariants } = module;
  const known = invariants.get(call);
  if (known?.genericDepth === genericDepth) {
    evaluation.doubts += known.doubts;
    return known.value;
  }
  const { doubts } = evaluation;
  const value = evaluateCall(call, scope);
  // The trace of an unknown value names the pass that it was met in.
  if (evaluation.world.kind !== 'first-plan' || isConcrete(value)) {
    invariants.set(call, { value, doubts: evaluation.doubts - doubts, genericDepth });
  }
  return value;
}

function isInvariant(call: Call, scope: Scope): boolean {
  if (!scope.bindings || scope.isolated) return false;
  let names = namesByCall.get(call);
  if (!names) {
    names = [...new Set(freeVariables(call).map(({ name }) => name))];
    namesByCall.set(call, names);
  }
  return !names.some((name) => boundValue(scope, name));
}
