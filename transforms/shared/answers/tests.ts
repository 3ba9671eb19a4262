import {
  type Context,
  type Expression,
  type Finding,
  isEditable,
  type ModuleNode,
  type OperandContext,
  type Span,
  type Trace,
  unfold,
} from '../../../src/codemod/api.ts';
import { operandContextOf, parentOf } from '../surroundings.ts';
import { type Reading, readingOf } from './test-forms.ts';

/** A question that is asked on the way to a failure. */
export interface Test extends Reading {
  /** It is the span, or a chain that ends in the span. */
  readonly expression: Expression;
  readonly node: ModuleNode;
  /** What the text in its place must be fit for. Undefined where anything is. */
  readonly place: OperandContext | undefined;
  /** How its unknown value comes about. */
  readonly trace: Trace;
}

/** Three transforms ask for them. */
const remembered = new WeakMap<Finding, readonly Test[]>();

/** In editable files, nearest the failure first, and none inside another. */
export function testsOf(finding: Finding, context: Context): readonly Test[] {
  const tests = remembered.get(finding) ?? findTests(finding, context);
  remembered.set(finding, tests);
  return tests;
}

function findTests(finding: Finding, context: Context): Test[] {
  const tests: Test[] = [];
  for (const trace of unfold(finding.trace)) {
    if (!trace.step || !isEditable(trace.step.expression, context)) continue;
    const { expression, scope } = trace.step;
    const reading = readingOf(expression, scope);
    if (!reading || tests.some((test) => isPartOf(expression, test))) continue;
    const { node } = scope.module;
    // A test that is only the end of a chain stands beside the chain's operator.
    const place = operandContextOf(
      expression,
      reading.span === expression ? parentOf(expression, node.module) : expression,
    );
    tests.push({ ...reading, expression, node, place, trace });
  }
  return tests;
}

/** Where a test is only unknown because an earlier one is, the earlier one is the place to cure. */
export function earliest<T extends { readonly test: Test }>(answered: readonly T[]): T[] {
  const upstream = new Map(answered.map(({ test }) => [test, expressionsBehind(test.trace)]));
  const reaches = (from: Test, to: Test): boolean => upstream.get(to)?.has(from.subject) === true;
  const feeds = (earlier: Test, later: Test): boolean => reaches(earlier, later) && !reaches(later, earlier);
  return answered.filter(({ test }) => !answered.some((other) => feeds(other.test, test)));
}

/** Also true of the test itself, met again. A test within its subject is one of its own. */
function isPartOf({ source, start, end }: Span, { span, subject }: Test): boolean {
  const isInSubject = start >= subject.start && end <= subject.end;
  return source.path === span.source.path && start < span.end && end > span.start && !isInSubject;
}

function expressionsBehind(trace: Trace): Set<Expression> {
  return new Set(unfold(trace).flatMap(({ step }) => step?.expression ?? []));
}
