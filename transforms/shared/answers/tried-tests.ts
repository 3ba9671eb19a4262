// Under `try` or `can`, a test also decides by failing, so its answer must fail for the same inputs.
import { type Context, childrenOf, type Edit, type Node, textOf } from '../../../src/codemod/api.ts';
import { instanceReadOf } from '../reading/choices.ts';
import { isNeverNull } from '../reading/guarantees.ts';
import { whole } from '../reading/subjects.ts';
import { explainOnce, isTried, soleFallbackOf } from '../surroundings.ts';
import { isLiteral } from '../syntax.ts';
import { parsed } from '../text.ts';
import { Failures } from '../tries/failures.ts';
import { Shapes } from '../tries/shapes.ts';
import { answerInPlace } from './answer-in-place.ts';
import { asked, failsOnNull, type Question } from './questions.ts';
import type { Test } from './tests.ts';

/** What to ask in the place of a test. */
export interface Inquiry {
  readonly question: Question;
  /** Code that fails where the test does, and that has to stay beside the answer. */
  readonly failing?: string;
}

const COMMENT = 'The second item only keeps the failure that is caught here.';

/** `answerTo` may be called more than once, and must change nothing. */
export function inquiryFor(
  test: Test,
  context: Context,
  answerTo: (question: Question) => string | undefined,
): Inquiry {
  const { question, expression, subject, node } = test;
  if (!isTried(expression, node.module)) return { question };
  const meetsNull = failsOnNull(question) && !isNeverNull(whole(subject, node), context);
  const mayFail = !new Failures(new Shapes(context, { trustsCallers: false }), node, context).cannotFail(subject);
  if (!meetsNull && !mayFail) return { question };

  const read = instanceReadOf(subject, node, context);
  const failing = meetsNull ? asked(question, textOf(subject)) : textOf(subject);
  const answer = answerTo(question);
  if (answer === undefined || evaluates(parsed(answer), meetsNull ? failing : (read?.instance ?? failing)))
    return { question };
  const isMissingInstance = read !== undefined && answer === read.exists;
  if (takesFailureForNo(test) && (!mayFail || isMissingInstance))
    return { question: meetsNull ? withoutFailure(question) : question };
  return { question: { ...question, isFailureKept: true }, failing };
}

export function besideFailure(test: Test, answer: string, failing: string): Edit[] {
  return [
    ...explainOnce(test.expression, test.node.module, COMMENT),
    ...answerInPlace(test, `[${answer}, ${failing}][0]`),
  ];
}

/** As in `try(id != "", false)`. */
function takesFailureForNo({ expression, span, negative, node }: Test): boolean {
  const fallback = soleFallbackOf(expression, node.module);
  return span === expression && fallback !== undefined && isLiteral(fallback, negative);
}

function withoutFailure(question: Question): Question {
  const wording = (value: string): string => `try(${asked(question, value)}, false)`;
  return { ...question, about: 'filled', wording: question.blanks ? wording : undefined };
}

/** Whether the code has a part with this text, and fails whenever that does. */
function evaluates(code: Node, text: string): boolean {
  if (textOf(code) === text) return true;
  if (code.kind === 'conditional') return evaluates(code.condition, text);
  if (code.kind === 'binary' && ['&&', '||'].includes(code.operator)) return false;
  if (code.kind === 'for' || (code.kind === 'call' && ['try', 'can'].includes(code.name))) return false;
  return childrenOf(code).some((part) => evaluates(part, text));
}
