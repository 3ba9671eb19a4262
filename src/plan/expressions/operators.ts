import type { Binary, BinaryOperator, Expression, Unary } from '../../hcl/ast.ts';
import type { Scope } from '../scope.ts';
import { convert } from '../values/convert.ts';
import { isNeverEmpty } from '../values/distinctness.ts';
import { equals } from '../values/equality.ts';
import { attempt, Invalid } from '../values/invalid.ts';
import { derived, doubted, term, unknownFrom } from '../values/pending.ts';
import { ANY, BOOL, isCollectionType, NUMBER } from '../values/types.ts';
import { bool, holdsSensitive, marked, number, type Value } from '../values/value.ts';
import { asTruth, decide, not, type Truth } from './conditions.ts';
import { evaluate } from './evaluate.ts';
import { failureOf } from './failures.ts';

type Ordering = '<' | '<=' | '>' | '>=';
type Arithmetic = Exclude<BinaryOperator, Ordering | '&&' | '||' | '==' | '!='>;

const ARITHMETIC: Readonly<Record<Arithmetic, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => (b === 0 ? a : a % b),
};

export function evaluateUnary({ operator, operand }: Unary, scope: Scope): Value {
  if (operator === '!') return not(decide(operand, scope));
  const value = evaluateNumber(operand, scope);
  return marked(calculate('-', number(0), value), value.sensitive);
}

export function evaluateBinary(expression: Binary, scope: Scope): Value {
  const { operator } = expression;
  if (operator === '&&' || operator === '||') return evaluateLogic(expression, scope);
  if (operator === '==' || operator === '!=') {
    const [left, right] = [evaluate(expression.left, scope), evaluate(expression.right, scope)];
    scope.module.evaluation.metTexts?.noteComparison(left, right);
    const open = scope.module.evaluation.dialect.refinements ? undefined : [left, right].find(isUntypedUnknown);
    const same = asTruth(
      (open && unknownFrom([left, right], BOOL)) ??
        equalsNumber(left, right) ??
        equalsNumber(right, left) ??
        equals(left, right),
    );
    return marked(operator === '==' ? same : not(same), holdsSensitive(left) || holdsSensitive(right));
  }
  const [left, right] = [evaluateNumber(expression.left, scope), evaluateNumber(expression.right, scope)];
  const isOrdering = operator === '<' || operator === '<=' || operator === '>' || operator === '>=';
  if (isOrdering) scope.module.evaluation.metTexts?.noteComparison(left, right);
  const result = isOrdering ? compare(operator, left, right) : calculate(operator, left, right);
  return marked(result, left.sensitive || right.sensitive);
}

/** Without refinements, a type such as `list(any)` rules nothing out, not even a tuple. */
function isUntypedUnknown(value: Value): boolean {
  return value.kind === 'unknown' && isCollectionType(value.type) && value.type.element === ANY;
}

function evaluateNumber(expression: Expression, scope: Scope): Value {
  const value = convert(evaluate(expression, scope), NUMBER);
  if (value.kind === 'null') throw new Invalid('an operand must not be null');
  return value;
}

function calculate(operator: Arithmetic, left: Value, right: Value): Value {
  if (left.kind !== 'number' || right.kind !== 'number')
    return derived(operator, [left, right], NUMBER, { notNull: true });
  const result = ARITHMETIC[operator](left.value, right.value);
  if (Number.isNaN(result)) throw new Invalid('the result is not a number');
  // Terraform calculates with far more digits, so 0.1 + 0.2 is 0.3 there.
  return number(Number.isInteger(result) ? result + 0 : Number(result.toPrecision(15)));
}

function boundsOf(value: Value): [number, number] {
  if (value.kind === 'number') return [value.value, value.value];
  if (value.kind === 'unknown') return [value.min ?? -Infinity, value.max ?? Infinity];
  const measured = value.kind === 'opaque' && value.operation === 'length' ? value.operands[0] : undefined;
  return [measured ? (isNeverEmpty(measured) ? 1 : 0) : -Infinity, Infinity];
}

/** `length(id) == 0` */
function equalsNumber(opaque: Value, known: Value): Value | undefined {
  return opaque.kind === 'opaque' && known.kind === 'number' && known.value < boundsOf(opaque)[0]
    ? bool(false)
    : undefined;
}

function compare(operator: Ordering, left: Value, right: Value): Value {
  const [low, high] = operator.startsWith('<') ? [left, right] : [right, left];
  const strict = operator.length === 1;
  const [[lowMin, lowMax], [highMin, highMax]] = [boundsOf(low), boundsOf(high)];
  if (lowMax < highMin) return bool(true);
  if (lowMin > highMax) return bool(false);
  // Where the bounds only touch, Terraform leaves the comparison of an unknown number open.
  if (low.kind !== 'unknown' && high.kind !== 'unknown') {
    if (!strict && lowMax <= highMin) return bool(true);
    if (strict && lowMin >= highMax) return bool(false);
  }
  const less = asTruth(derived('<', strict ? [low, high] : [high, low], BOOL, { notNull: true }));
  return strict ? less : not(less);
}

function evaluateLogic({ operator, left, right }: Binary, scope: Scope): Value {
  const { shortCircuit } = scope.module.evaluation.dialect;
  const settling = operator === '||';
  const settles = (truth: Truth): boolean => truth.kind === 'bool' && truth.value === settling;
  // Engines that short-circuit take null as false, unless that leaves nothing to settle an `||`.
  const whenNull: Truth | undefined = shortCircuit ? { kind: 'bool', value: false } : undefined;
  const first = decide(left, scope, whenNull);
  if (shortCircuit && settles(first)) return first;
  const mayBeSkipped = first.kind === 'opaque' || (shortCircuit && first.kind === 'unknown');
  const second = mayBeSkipped
    ? (attempt(() => decide(right, scope, whenNull)) ?? asTruth(failureOf(right, scope)))
    : decide(right, scope, whenNull);
  const operands = [first, second];
  const sensitive = first.sensitive || second.sensitive;
  const hasUnknown = operands.some(({ kind }) => kind === 'unknown');
  if (operands.some(settles) && (shortCircuit || !hasUnknown)) return marked(bool(settling), sensitive);
  if (hasUnknown) {
    const unknown = unknownFrom(operands, BOOL, { notNull: true });
    return marked(
      shortCircuit && operands.some(({ kind }) => kind === 'opaque') ? doubted(unknown) : unknown,
      sensitive,
    );
  }
  if (whenNull && operands.includes(whenNull)) throw new Invalid('an operand must not be null');
  if (first.kind === 'bool' || second.kind === 'bool') return marked(first.kind === 'bool' ? second : first, sensitive);
  return marked(term(operator, operands, BOOL, { notNull: true }), sensitive);
}
