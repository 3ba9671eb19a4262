import {
  childrenOf,
  commentsWithin,
  descendants,
  type Edit,
  type Expression,
  type ModuleNode,
  type Node,
  referencesIn,
  replace,
  textOf,
  unwrap,
} from '../../../src/codemod/api.ts';
import { addDependencies, repetitionOf } from '../blocks.ts';
import { holderOf, nodesAround, replaceOperand } from '../surroundings.ts';
import { encloses, isLiteral } from '../syntax.ts';
import { asOperand, negated, parsed } from '../text.ts';
import type { Test } from './tests.ts';

type Conditional = Extract<Expression, { kind: 'conditional' }>;

/** Puts an answer in the place of its test. */
export function answerInPlace(test: Test, answer: string): Edit[] {
  const { span, negative, place } = test;
  const text = test.isNumeric ? asNumber(answer) : negative ? negated(answer) : answer;
  const isNegated = parsed(text).kind === 'unary';
  const negation = isNegated && negationOf(test);
  if (negation) return [replaceOperand(negation, negated(text), test.node.module)];
  const choice = choiceBy(test);
  if (choice && isNegated && canSwap(choice)) {
    const { condition, whenTrue, whenFalse } = choice;
    return [
      replace(condition, asOperand(negated(text), 'condition')),
      replace(whenTrue, textOf(whenFalse)),
      replace(whenFalse, textOf(whenTrue)),
    ];
  }
  return [replace(span, place ? asOperand(text, place) : text)];
}

function asNumber(answer: string): string {
  return answer === 'true' ? '1' : `${asOperand(answer, 'condition')} ? 1 : 0`;
}

/**
 * A resource without `count` or `for_each` is always there, so a test for it only keeps the order. In a resource's
 * `count` the test can go, as `depends_on` says that more plainly. Undefined for any other test or place.
 */
export function withoutSureTest(test: Test, answer: string): Edit[] | undefined {
  const { expression, node } = test;
  const target = sureResourceIn(answer, node);
  const around = nodesAround(expression, node.module);
  const block = around.findLast((outer) => outer.kind === 'block');
  const count = block?.body.attributes.get('count');
  if (target === undefined || !block || block.type === 'module' || !count || !around.includes(count)) return undefined;
  const { whole, rest } = withoutTest(test) ?? {};
  if (!whole || !rest) return undefined;
  const waitsAnyway = referencesIn(block).some(
    (reference) => `${reference.root}.${reference.steps[0]}` === target && !encloses(whole, reference.expression),
  );
  return [replace(whole, textOf(rest)), ...(waitsAnyway ? [] : addDependencies(block, [target]))];
}

/** Of `true ? 1 : 0` only the 1 is worth writing, as long as what the other branch does to its type can be said. */
export function withoutSettledTest(test: Test, answer: string): Edit[] | undefined {
  const { whole, rest } = (answer === 'true' && withoutTest(test)) || {};
  const text = rest && (whole?.kind === 'conditional' ? asConverted(rest, whole) : textOf(rest));
  return whole && text !== undefined ? [replace(whole, text)] : undefined;
}

function asConverted(taken: Expression, { whenTrue, whenFalse }: Conditional): string | undefined {
  const other = taken === whenTrue ? whenFalse : whenTrue;
  const isNumber = (branch: Expression): boolean => branch.kind === 'literal' && typeof branch.value === 'number';
  if (isNumber(taken) || isNumber(other) || isLiteral(other, null)) return textOf(taken);
  const becomesList =
    taken.kind === 'tuple' && other.kind === 'tuple' && taken.items.length > 0 && other.items.length === 0;
  return becomesList ? `tolist(${textOf(taken)})` : undefined;
}

/** The operation around a test, and what can take its place where the value is there. */
function withoutTest(test: Test): { whole: Node; rest: Expression } | undefined {
  const { expression, node } = test;
  const whole = holderOf(expression, node.module);
  const rest =
    whole && test.span === expression && commentsWithin(whole).length === 0 ? restOf(whole, test) : undefined;
  if (!whole || !rest) return undefined;
  return childrenOf(whole).every((part) => encloses(part, expression) || holdsNoTest(part))
    ? { whole, rest }
    : undefined;
}

/** The resource in an answer that is `aws_vpc.main != null` or `length(aws_vpc.main[*]) > 0`. */
export function sureResourceIn(answer: string, node: ModuleNode): string | undefined {
  const [, compared, counted] = /^(?:(\S+) != null|length\((\S+)\[\*\]\) > 0)$/.exec(answer) ?? [];
  const resource = node.module.resources.get(compared ?? counted ?? '');
  return resource?.mode === 'managed' && !repetitionOf(resource.block) ? resource.address : undefined;
}

/** What an expression comes to, given that the value under its test is there. */
function restOf(whole: Node, { span, negative }: Test): Expression | undefined {
  if (whole.kind === 'conditional' && encloses(whole.condition, span))
    return negative ? whole.whenFalse : whole.whenTrue;
  if (whole.kind !== 'binary' || whole.operator !== (negative ? '||' : '&&')) return undefined;
  return encloses(whole.left, span) ? whole.right : whole.left;
}

/** The `!` that stands before the whole test. */
function negationOf({ span, expression, node }: Test): Expression | undefined {
  const outer = holderOf(expression, node.module);
  const isNegation = outer?.kind === 'unary' && outer.operator === '!' && unwrap(outer.operand) === span;
  return isNegation && commentsWithin(outer).length === 0 ? outer : undefined;
}

/** The conditional of which the test is the whole condition. */
function choiceBy({ span, expression, node }: Test): Conditional | undefined {
  const outer = holderOf(expression, node.module);
  return outer?.kind === 'conditional' && unwrap(outer.condition) === span ? outer : undefined;
}

function canSwap(choice: Conditional): boolean {
  const isShort = (branch: Expression): boolean => !textOf(branch).includes('\n') && holdsNoTest(branch);
  return isShort(choice.whenTrue) && isShort(choice.whenFalse) && commentsWithin(choice).length === 0;
}

/** Code that is moved or dropped must not be edited as well. */
function holdsNoTest(code: Node): boolean {
  const mayBeTest = (node: Node): boolean =>
    node.kind === 'binary'
      ? node.operator !== '&&' && node.operator !== '||'
      : node.kind === 'call' && node.name === 'length';
  return ![...descendants(code)].some(mayBeTest);
}
