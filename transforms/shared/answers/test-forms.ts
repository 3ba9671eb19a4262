import {
  type Binary,
  type Expression,
  type Scope,
  type Span,
  textOf,
  typeOf,
  unwrap,
  valueAt,
} from '../../../src/codemod/api.ts';
import { argumentsOf, isLiteral } from '../syntax.ts';
import type { Presence, Question } from './questions.ts';

/** An expression that asks whether a value is there, or how long it is. */
export interface Reading {
  readonly span: Span;
  readonly question: Question;
  readonly subject: Expression;
  /** It holds where the question does not, as `id == null` does. */
  readonly negative: boolean;
}

export function readingOf(expression: Expression, scope: Scope): Reading | undefined {
  return pairIn(expression, scope) ?? presenceIn(expression, scope) ?? lengthIn(expression);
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
