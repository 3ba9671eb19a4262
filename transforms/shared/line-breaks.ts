// `terraform fmt` never breaks a line, so a rewrite that makes one long has to. The engine indents what is broken here.
import {
  type Call,
  childrenOf,
  commentsWithin,
  type Edit,
  type Expression,
  type Finding,
  type ForExpression,
  type Node,
  type Proposal,
  replace,
  stepsOf,
  textOf,
  textWith,
} from '../../src/codemod/api.ts';
import { lineStartOf, startsLine } from './surroundings.ts';
import { encloses, isExpression } from './syntax.ts';
import { parsed } from './text.ts';

const WIDEST = 120;
const INDENT = 2;
/** A line that grows by less is as long as its author likes them. */
const LEAST_GROWTH = 20;
/** Breaking anything shorter gains too little. */
const SHORTEST_BROKEN = 40;
const MOST = 2 / 3;

/** The same proposal, with line breaks in each value on the way to the finding that its edits make too long. */
export function withShortLines(proposal: Proposal, finding: Finding): Proposal {
  const files = new Set(stepsOf(finding).flatMap(({ scope }) => scope.module.node.module.files));
  const bodies = new Map([...files].map(({ source, body }) => [source, body]));
  let { edits } = proposal;
  for (const value of new Set(edits.flatMap((edit) => valueAround(edit, bodies.get(edit.source)) ?? []))) {
    const [before, after] = [textOf(value), textWith(value, edits)];
    if (after.length - before.length < LEAST_GROWTH) continue;
    const broken = withinWidth(after, columnOf(value));
    if (broken !== after) edits = [...edits.filter((edit) => !encloses(value, edit)), replace(value, broken)];
  }
  return { ...proposal, edits };
}

/** An expression's text, broken inside its brackets where it would not fit after so many columns. */
export function withinWidth(text: string, column: number): string {
  if (column + text.length <= WIDEST || text.includes('\n')) return text;
  const expression = parsed(text);
  return commentsWithin(expression).length > 0 || textOf(expression) !== text ? text : broken(expression, INDENT);
}

function columnOf(node: Node): number {
  return node.source.text.slice(lineStartOf(node), node.start).replaceAll('\t', ' '.repeat(INDENT)).length;
}

/** The value, all on one line, of the argument or object item that starts that line. */
function valueAround(edit: Edit, node: Node | undefined): Expression | undefined {
  if (!node || node.kind === 'template' || node.kind === 'template-wrap') return undefined;
  if ((node.kind === 'attribute' || node.kind === 'object-item') && !textOf(node).includes('\n'))
    return startsLine(node) && encloses(node.value, edit) ? node.value : undefined;
  return valueAround(
    edit,
    childrenOf(node).find((child) => encloses(child, edit)),
  );
}

function fitted(expression: Expression, indent: number, beside = ''): string {
  const text = textOf(expression);
  return indent + beside.length + text.length <= WIDEST ? text : broken(expression, indent);
}

/** `indent` is that of the line on which the expression starts. */
function broken(expression: Expression, indent: number): string {
  if (textOf(expression).length < SHORTEST_BROKEN) return textOf(expression);
  switch (expression.kind) {
    case 'call':
      return expression.args.length > 1 ? brokenCall(expression, indent + INDENT) : brokenInside(expression, indent);
    case 'for':
      return brokenLoop(expression, indent + INDENT);
    case 'binary':
    case 'conditional':
    case 'index':
    case 'member':
    case 'parentheses':
    case 'unary':
      return brokenInside(expression, indent);
    default:
      return textOf(expression);
  }
}

/** A line may not end at an operator. Breaks in one of several long operands would only hide the others. */
function brokenInside(expression: Expression, indent: number): string {
  const isMostOfIt = (part: Expression): boolean => textOf(part).length > textOf(expression).length * MOST;
  const main = childrenOf(expression).filter(isExpression).find(isMostOfIt);
  return textWith(expression, main ? [replace(main, broken(main, indent))] : []);
}

function brokenCall({ name, args, expandsLast }: Call, indent: number): string {
  const lines = args.map((argument) => fitted(argument, indent, ','));
  return `${name}(\n${lines.join(',\n')}${expandsLast ? '...' : ','}\n)`;
}

function brokenLoop(loop: ForExpression, indent: number): string {
  const { keyName, valueName, collection, key, value, groups, condition } = loop;
  const start = `for ${keyName ? `${keyName.name}, ` : ''}${valueName.name} in `;
  const head = `${start}${fitted(collection, indent, `${start} :`)} :`;
  const label = key ? `${textOf(key)} => ` : '';
  const body = `${label}${fitted(value, indent, label)}${groups ? '...' : ''}`;
  const joined = `${head} ${body}`;
  const lines = [
    ...(indent + joined.length <= WIDEST ? [joined] : [head, body]),
    ...(condition ? [`if ${fitted(condition, indent, 'if ')}`] : []),
  ].join('\n');
  return key ? `{\n${lines}\n}` : `[\n${lines}\n]`;
}
