import {
  type Binary,
  type Context,
  type Edit,
  type Expression,
  type Finding,
  isEditable,
  type ModuleNode,
  type OperandContext,
  replace,
  type Scope,
  type Span,
  type Trace,
  textOf,
  typeOf,
  unfold,
  unwrap,
  valueAt,
} from '../../../src/codemod/api.ts';
import { parentOf } from '../surroundings.ts';
import type { Presence, Question } from './questions.ts';
import { argumentsOf, asOperand, isLiteral, negated } from './text.ts';

/** An expression on the way to a failure that asks whether a value is there, or how long it is. */
export interface Test {
  readonly span: Span;
  readonly question: Question;
  readonly subject: Expression;
  /** It holds where the question does not, as `id == null` does. */
  readonly negative: boolean;
  readonly node: ModuleNode;
  /** What the text in its place must be fit for. Undefined where anything is. */
  readonly place: OperandContext | undefined;
  /** The expressions that its unknown value comes through. */
  readonly upstream: ReadonlySet<Expression>;
}

type Reading = Pick<Test, 'span' | 'question' | 'subject' | 'negative'>;

/** In editable files, nearest the failure first, and none inside another. */
export function testsOf(finding: Finding, context: Context): Test[] {
  const tests: Test[] = [];
  for (const trace of unfold(finding.trace)) {
    if (!trace.step || !isEditable(trace.step.expression, context)) continue;
    const { expression, scope } = trace.step;
    const reading = pairIn(expression, scope) ?? presenceIn(expression, scope) ?? lengthIn(expression);
    if (!reading || tests.some((test) => isPartOf(expression, test))) continue;
    const { node } = scope.module;
    const place =
      reading.span === expression
        ? placeOf(expression, node)
        : expression.kind === 'binary'
          ? expression.operator
          : undefined;
    tests.push({ ...reading, node, place, upstream: expressionsBehind(trace) });
  }
  return tests;
}

/** Where a test is only unknown because an earlier one is, the earlier one is the place to cure. */
export function earliest<T extends { readonly test: Test }>(answered: readonly T[]): T[] {
  const feeds = (earlier: Test, later: Test): boolean =>
    earlier !== later && later.upstream.has(earlier.subject) && !earlier.upstream.has(later.subject);
  return answered.filter(({ test }) => !answered.some((other) => feeds(other.test, test)));
}

export function answerInPlace({ span, negative, place }: Test, answer: string): Edit {
  const text = negative ? negated(answer) : answer;
  return replace(span, place ? asOperand(text, place) : text);
}

/** What text that replaces an expression must be fit for. */
export function placeOf(expression: Expression, { module }: ModuleNode): OperandContext | undefined {
  const parent = parentOf(expression, module);
  if (parent?.kind === 'binary') return parent.operator;
  if (parent?.kind === 'unary') return 'unary';
  if (parent?.kind === 'conditional') return 'condition';
  const isBase =
    ((parent?.kind === 'member' || parent?.kind === 'index') && parent.object === expression) ||
    parent?.kind === 'splat';
  return isBase ? 'traversal' : undefined;
}

/** Also true of the test itself, met again. A test within its subject is one of its own. */
function isPartOf({ source, start, end }: Span, { span, subject }: Test): boolean {
  const isInSubject = start >= subject.start && end <= subject.end;
  return source.path === span.source.path && start < span.end && end > span.start && !isInSubject;
}

function expressionsBehind(trace: Trace): Set<Expression> {
  return new Set(unfold(trace).flatMap(({ step }) => step?.expression ?? []));
}

function lengthIn(expression: Expression): Reading | undefined {
  const [subject] = expression.kind === 'call' ? argumentsOf(expression, 'length') : [];
  return subject && { span: expression, question: { about: 'length' }, subject, negative: false };
}

function presenceIn(expression: Expression, scope: Scope): Reading | undefined {
  if (expression.kind !== 'binary') return undefined;
  const reading = (about: Presence, subject: Expression, negative: boolean): Reading => ({
    span: expression,
    question: { about },
    subject,
    negative,
  });
  const { operator, left, right } = expression;
  const [subject, constant] = unwrap(left).kind === 'literal' ? [right, left] : [left, right];
  const isEquality = operator === '==' || operator === '!=';
  if (isEquality && isLiteral(constant, null)) return reading('not-null', subject, operator === '==');
  if (isEquality && isLiteral(constant, '')) return reading('not-empty', subject, operator === '==');

  const [measured] = argumentsOf(subject, 'length');
  const holds = [0, 1, Number.MAX_SAFE_INTEGER].map((length) => compared(expression, length));
  if (!measured || holds[0] === holds[1] || holds[1] !== holds[2]) return undefined;
  const value = valueAt(measured, scope);
  const isText = value && (typeOf(value).kind === 'string' || (value.kind === 'null' && value.type.kind === 'any'));
  return isText ? reading('not-empty', measured, holds[0] === true) : undefined;
}

/** The result of a comparison with a number, if its other side is `length`. */
function compared({ operator, left, right }: Binary, length: number): boolean | undefined {
  const sides = [left, right].map(unwrap).map((side) => (side.kind === 'literal' ? Number(side.value) : undefined));
  if (sides.every((side) => side === undefined)) return undefined;
  const [a = length, b = length] = sides;
  const results: Partial<Record<Binary['operator'], boolean>> = {
    '==': a === b,
    '!=': a !== b,
    '<': a < b,
    '<=': a <= b,
    '>': a > b,
    '>=': a >= b,
  };
  return results[operator];
}

/** `id != null && id != ""` and its opposite, also at the end of a longer chain. */
function pairIn(expression: Expression, scope: Scope): Reading | undefined {
  if (expression.kind !== 'binary' || (expression.operator !== '&&' && expression.operator !== '||')) return undefined;
  const { left, right, operator, source, end } = expression;
  const before = left.kind === 'binary' && left.operator === operator ? left.right : left;
  const [first, second] = [before, right].map((half) => presenceIn(unwrap(half), scope));
  const negative = operator === '||';
  if (!first || !second || first.negative !== negative || second.negative !== negative) return undefined;
  if (first.question.about === second.question.about || textOf(first.subject) !== textOf(second.subject))
    return undefined;
  const span = before === left ? expression : { source, start: before.start, end };
  return { span, question: { about: 'filled' }, subject: first.subject, negative };
}
