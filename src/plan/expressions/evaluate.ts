import type { Expression, ObjectExpression } from '../../hcl/ast.ts';
import { boundValue, type Scope } from '../scope.ts';
import type { Step } from '../trace.ts';
import { convert } from '../values/convert.ts';
import { type Entry, mappingOf } from '../values/entries.ts';
import { Invalid } from '../values/invalid.ts';
import { mapUnknowns, unknownFrom, unknownValue } from '../values/pending.ts';
import { ANY, STRING } from '../values/types.ts';
import {
  bool,
  holdsUnknown,
  marked,
  NULL,
  number,
  type Opaque,
  type Text,
  text,
  tuple,
  type Unknown,
  type Value,
} from '../values/value.ts';
import { evaluateConditional } from './conditionals.ts';
import { evaluateCallOnce } from './invariants.ts';
import { evaluateFor, evaluateSplat, SPLAT_ITEM } from './loops.ts';
import { evaluateBinary, evaluateUnary } from './operators.ts';
import { evaluateTemplate, evaluateTemplateFor } from './templates.ts';
import { evaluateIndex, evaluateMember, evaluateVariable } from './traversals.ts';

/** A trace is kept to the end, so it costs more than the time to make it. */
const STEPS_PER_TRACE = 5;

/** Throws Invalid where Terraform reports an error. */
export function evaluate(expression: Expression, scope: Scope): Value {
  const { evaluation } = scope.module;
  evaluation.spend(1, expression);
  let value = evaluateKind(expression, scope);
  if (expression.kind === 'literal' || !holdsUnknown(value)) return value;
  if (value.kind === 'unknown' && !evaluation.dialect.refinements) {
    value = unknownValue(value.type, value.certain, value.trace, { sensitive: value.sensitive });
  }
  // A reference only passes a collection on, and copying that at each use in a loop would take quadratic time.
  const passesOn = expression.kind === 'variable' || expression.kind === 'member' || expression.kind === 'index';
  return passesOn && value.kind !== 'unknown' ? value : traced(value, { expression, scope });
}

/** Adds a step to the trace of each unknown part. */
export function traced(value: Value, step: Step): Value {
  if (!holdsUnknown(value)) return value;
  return mapUnknowns(value, (unknown) => {
    step.scope.module.evaluation.spend(STEPS_PER_TRACE, step.expression);
    return unknownValue(unknown.type, unknown.certain, { step, from: [unknown.trace] }, unknown);
  });
}

function evaluateKind(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case 'literal': {
      const { value } = expression;
      if (typeof value === 'string') return text(value);
      return typeof value === 'number' ? number(value) : value === null ? NULL : bool(value);
    }
    case 'member':
      return evaluateMember(expression, scope);
    case 'variable':
      return evaluateVariable(expression, scope);
    case 'index':
      return evaluateIndex(expression, scope);
    case 'call':
      return evaluateCallOnce(expression, scope);
    case 'template':
      return evaluateTemplate(expression, scope);
    case 'template-for':
      return evaluateTemplateFor(expression, scope);
    case 'template-if':
    case 'conditional':
      return evaluateConditional(expression, scope);
    case 'template-wrap':
    case 'parentheses':
      return evaluate(expression.inner, scope);
    case 'tuple':
      return tuple(evaluateAll(expression.items, scope));
    case 'object':
      return evaluateObject(expression, scope);
    case 'for':
      return evaluateFor(expression, scope);
    case 'splat':
      return evaluateSplat(expression, scope);
    case 'splat-item':
      return boundValue(scope, SPLAT_ITEM) ?? NULL;
    case 'binary':
      return evaluateBinary(expression, scope);
    case 'unary':
      return evaluateUnary(expression, scope);
  }
}

export function evaluateAll(expressions: readonly Expression[], scope: Scope): Value[] {
  return expressions.map((expression) => evaluate(expression, scope));
}

export function evaluateKey(expression: Expression, scope: Scope): Text | Opaque | Unknown {
  const key = convert(evaluate(expression, scope), STRING);
  if (key.kind === 'string' || key.kind === 'opaque' || key.kind === 'unknown') return key;
  throw new Invalid('a key must not be null');
}

function evaluateObject(expression: ObjectExpression, scope: Scope): Value {
  const entries: Entry<Text | Opaque>[] = [];
  const unknownKeys: Unknown[] = [];
  for (const item of expression.items) {
    const key = evaluateKey(item.key, scope);
    const value = evaluate(item.value, scope);
    if (key.kind === 'unknown') unknownKeys.push(key);
    else entries.push({ key, value });
  }
  if (unknownKeys.length === 0) return mappingOf(entries);
  return marked(
    unknownFrom(unknownKeys, ANY),
    unknownKeys.some((key) => key.sensitive),
  );
}
