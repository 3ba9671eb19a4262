import type { Call, Expression, Span } from '../hcl/ast.ts';
import type { Scope } from '../plan/scope.ts';
import type { Step } from '../plan/trace.ts';
import { holdsUnknown, type Value } from '../plan/values/value.ts';
import { orProblems } from './or-problems.ts';
import { valueAt } from './queries.ts';

export interface Mark {
  readonly at: Span;
  readonly message: string;
}

/** The last step at which one unknown part makes a whole shape unknown. `steps` run from the origin on. */
export function turningPoint(steps: readonly Step[]): (Mark & { readonly step: Step }) | undefined {
  for (const [index, step] of [...steps.entries()].reverse()) {
    const input = steps[index - 1]?.expression;
    const mark = input && input !== step.expression ? markAt(step, input) : undefined;
    if (mark) return { ...mark, step };
  }
  return undefined;
}

function markAt({ expression, scope }: Step, input: Expression): Mark | undefined {
  if (expression.kind === 'call') return markCall(expression, scope);
  if (expression.kind === 'for' && input === expression.condition) {
    return { at: input, message: 'it decides which items are kept, so the whole result is unknown' };
  }
  const isKey =
    expression.kind === 'object'
      ? expression.items.some(({ key }) => key === input)
      : expression.kind === 'for' && expression.key === input;
  if (isKey) return { at: input, message: 'it is used as a key, so the whole map is unknown' };
  if (expression.kind === 'conditional' && input === expression.condition) {
    return { at: input, message: 'it decides this condition, so the result is unknown' };
  }
  return undefined;
}

function markCall(call: Call, scope: Scope): Mark | undefined {
  const evaluated = (expression: Expression): Value | undefined => {
    const result = orProblems(() => ({ value: valueAt(expression, scope) }));
    return 'value' in result ? result.value : undefined;
  };
  const inputs = call.args.flatMap((argument) => evaluated(argument) ?? []).filter(holdsUnknown);
  if (inputs.length === 0 || inputs.some(({ kind }) => kind === 'unknown')) return undefined;
  const at = { ...call, end: call.start + call.name.length };
  if (call.name === 'toset') return { at, message: 'it becomes a member of a set, whose members are its keys' };
  if (evaluated(call)?.kind !== 'unknown') return undefined;
  return { at, message: `one unknown part makes the whole result of ${call.name} unknown` };
}
