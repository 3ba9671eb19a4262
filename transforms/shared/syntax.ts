import {
  type Call,
  type Expression,
  type ForExpression,
  freeVariables,
  type Node,
  type Span,
  traversalOf,
  unwrap,
  type Variable,
} from '../../src/codemod/api.ts';

/** The arguments of a call to one of the named functions, unless the last is expanded. */
export function argumentsOf(expression: Expression, ...names: string[]): readonly Expression[] {
  const call = unwrap(expression);
  return call.kind === 'call' && names.includes(call.name) && !call.expandsLast ? call.args : [];
}

export function isCallTo(expression: Expression, ...names: string[]): expression is Call & { expandsLast: false } {
  return expression.kind === 'call' && names.includes(expression.name) && !expression.expandsLast;
}

export function isLiteral(expression: Expression, value: string | number | boolean | null): boolean {
  const literal = unwrap(expression);
  return literal.kind === 'literal' && literal.value === value;
}

/** What `compact` drops. */
export function isBlank(expression: Expression): boolean {
  return isLiteral(expression, null) || isLiteral(expression, '');
}

/** A variable or a local as a whole. Around anything else, `can` and `try` also catch the errors of reading it. */
export function cannotFail(expression: Expression): boolean {
  const traversal = traversalOf(expression);
  return traversal?.steps.length === 1 && ['var', 'local'].includes(traversal.root);
}

/** The value under a key that an object literal writes out. */
export function itemNamed(object: Expression | undefined, name: string | number): Expression | undefined {
  return object?.kind === 'object' ? object.items.findLast(({ key }) => isLiteral(key, name))?.value : undefined;
}

/** The operands of a chain of `&&`. */
export function conjunctsOf(condition: Expression): Expression[] {
  const inner = unwrap(condition);
  if (inner.kind !== 'binary' || inner.operator !== '&&') return [condition];
  return [...conjunctsOf(inner.left), ...conjunctsOf(inner.right)];
}

/** `a.b.c` without its last step is `a.b`. */
export function withoutSteps(traversal: Expression, count: number): Expression {
  const inner = unwrap(traversal);
  return count > 0 && (inner.kind === 'member' || inner.kind === 'index')
    ? withoutSteps(inner.object, count - 1)
    : inner;
}

export function encloses(outer: Span, inner: Span): boolean {
  return outer.source.path === inner.source.path && outer.start <= inner.start && inner.end <= outer.end;
}

export const isQuoted = (expression: Expression): boolean => expression.source.text[expression.start] === '"';

/** An expression with the `${` and `}` directly around it in a quoted string, which another string's text can replace. */
export function interpolationOf({ source, start, end }: Span, parent: Node | undefined): Span | undefined {
  const isInterpolated =
    parent?.kind === 'template' && isQuoted(parent) && source.text.endsWith('${', start) && source.text[end] === '}';
  return isInterpolated ? { source, start: start - 2, end: end + 1 } : undefined;
}

export function isExpression(node: Node): node is Expression {
  return !['body', 'attribute', 'block', 'object-item'].includes(node.kind);
}

export function isWrittenAsList(expression: Expression): boolean {
  return expression.kind === 'tuple' || expression.kind === 'splat' || (expression.kind === 'for' && !expression.key);
}

/** The uses of a loop's own variables, and of any outer name, in its key, value and condition. */
export function variablesInBody({ key, value, condition }: ForExpression): Variable[] {
  return [key, value, condition].flatMap((part) => (part ? freeVariables(part) : []));
}

export function isWrittenText(expression: Expression): boolean {
  return expression.kind === 'template' || (expression.kind === 'literal' && typeof expression.value === 'string');
}
