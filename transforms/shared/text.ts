import {
  type Expression,
  endsInHeredoc,
  isIdentifier,
  type OperandContext,
  operand,
  parseExpression,
  quote,
  textOf,
  traversalOf,
  unwrap,
} from '../../src/codemod/api.ts';

const OPPOSITES: ReadonlyMap<string, string> = new Map([
  ['==', '!='],
  ['!=', '=='],
]);

/** Reads back generated text, which may break lines where only brackets allow that. */
export function parsed(text: string): Expression {
  const expression = parseExpression({ path: '', text: `(${text}\n)` });
  return expression.kind === 'parentheses' ? expression.inner : expression;
}

export function asOperand(text: string, context: OperandContext): string {
  return operand(parsed(text), context);
}

/** For a place inside brackets, where a comma or a bracket may follow. Nothing may follow a heredoc on its last line. */
export function itemText(expression: Expression): string {
  return endsInHeredoc(expression) ? `${textOf(expression)}\n` : textOf(expression);
}

export function accessor(step: string | number): string {
  if (typeof step === 'number') return `[${step}]`;
  return isIdentifier(step) ? `.${step}` : `[${quote(step)}]`;
}

export function negated(text: string): string {
  if (text === 'true' || text === 'false') return String(text === 'false');
  const test = parsed(text);
  if (test.kind === 'unary' && test.operator === '!') return textOf(unwrap(test.operand));
  if (test.kind !== 'binary') return `!${operand(test, 'unary')}`;
  const isPositive = test.operator === '>' && textOf(test.right) === '0' && isLength(test.left);
  const opposite = isPositive ? '==' : OPPOSITES.get(test.operator);
  return opposite ? `${textOf(test.left)} ${opposite} ${textOf(test.right)}` : `!${operand(test, 'unary')}`;
}

/** `condition ? yes : no`, or a shorter way to say it. */
export function either(condition: string, yes: string, no: string): string {
  if (yes === no || condition === 'true') return yes;
  if (condition === 'false') return no;
  if (yes === condition) return either(condition, 'true', no);
  if (yes === 'true' && no === 'false') return condition;
  if (yes === 'false' && no === 'true') return negated(condition);
  const joined = (left: string, operator: '&&' | '||', right: string): string =>
    `${asOperand(left, operator)} ${operator} ${asOperand(right, operator)}`;
  if (isHarmlessTest(no) && yes === 'true') return no === condition ? no : joined(condition, '||', no);
  if (isHarmlessTest(yes) && no === 'false') return joined(condition, '&&', yes);
  if (isHarmlessTest(yes) && no === 'true') return joined(negated(condition), '||', yes);
  return `${asOperand(condition, 'condition')} ? ${asOperand(yes, 'condition')} : ${asOperand(no, 'condition')}`;
}

/** Older engines evaluate both sides of `&&` and `||`, so only a test that cannot fail may leave its guard. */
function isHarmlessTest(text: string): boolean {
  const test = parsed(text);
  if (test.kind !== 'binary' || test.right.kind !== 'literal') return false;
  return OPPOSITES.has(test.operator) ? traversalOf(test.left)?.steps.length === 1 : countsOneResource(test.left);
}

/** `length(aws_vpc.main[*])` */
function countsOneResource(expression: Expression): boolean {
  const [splat] = expression.kind === 'call' && isLength(expression) ? expression.args : [];
  const name = splat?.kind === 'splat' && splat.each.kind === 'splat-item' ? traversalOf(splat.collection) : undefined;
  return name?.steps.length === 1 && !['var', 'local'].includes(name.root);
}

const isLength = (expression: Expression): boolean => expression.kind === 'call' && expression.name === 'length';
