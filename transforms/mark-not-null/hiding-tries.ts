import {
  type Call,
  type Context,
  type Edit,
  isEditable,
  type ModuleNode,
  type Trace,
  unfold,
} from '../../src/codemod/api.ts';
import { argumentsOf, encloses } from '../shared/syntax.ts';
import { withoutCall } from '../shared/tries/without-call.ts';

/** `try` drops all that is known of an apply-time value, so a mark reaches its test only if those between them go. */
export function withoutHidingTries(tests: readonly Trace[], marks: readonly Edit[], context: Context): Edit[] {
  const calls = new Map<Call, ModuleNode>();
  for (const { step } of tests.flatMap((test) => unfold(test))) {
    if (step?.expression.kind !== 'call' || argumentsOf(step.expression, 'try').length === 0) continue;
    if (isEditable(step.expression, context)) calls.set(step.expression, step.scope.module.node);
  }
  // Edits must not overlap.
  const holdsEdit = (call: Call): boolean =>
    [...marks, ...calls.keys()].some((other) => other !== call && encloses(call, other));
  const replacements = [...calls].flatMap(([call, node]) => (holdsEdit(call) ? [] : withoutCall(call, node, context)));
  // One with a note narrows what callers may pass, which a companion does not.
  return replacements.flatMap(({ edits, notes = [] }) => (notes.length > 0 ? [] : edits));
}
