import type { Expression, Node, Variable } from './ast.ts';

export interface Traversal {
  readonly root: string;
  readonly steps: (string | number)[];
}

/** In source order. */
export function childrenOf(node: Node): Node[] {
  switch (node.kind) {
    case 'literal':
    case 'variable':
    case 'splat-item':
      return [];
    case 'body':
      return [...node.attributes.values(), ...node.blocks].sort((a, b) => a.start - b.start);
    case 'block':
      return [node.body];
    case 'attribute':
      return [node.value];
    case 'object-item':
      return [node.key, node.value];
    case 'template':
      return [...node.parts];
    case 'template-wrap':
    case 'parentheses':
      return [node.inner];
    case 'template-if':
    case 'conditional':
      return node.whenFalse ? [node.condition, node.whenTrue, node.whenFalse] : [node.condition, node.whenTrue];
    case 'template-for':
      return [node.collection, node.body];
    case 'member':
      return [node.object];
    case 'index':
      return [node.object, node.key];
    case 'splat':
      return [node.collection, node.each];
    case 'call':
      return [...node.args];
    case 'tuple':
    case 'object':
      return [...node.items];
    case 'for':
      return [node.collection, node.key, node.value, node.condition].filter((child) => child !== undefined);
    case 'binary':
      return [node.left, node.right];
    case 'unary':
      return [node.operand];
  }
}

/** The node itself, then everything under it, parents first. */
export function* descendants(node: Node): Iterable<Node> {
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    for (const child of childrenOf(next).reverse()) pending.push(child);
  }
}

/** Nearest first, and so ending with `root`. Empty when `node` is not under `root`. */
export function ancestorsOf(root: Node, node: Node): Node[] {
  for (const child of childrenOf(root)) {
    if (child === node) return [root];
    if (child.start > node.start || child.end < node.end) continue;
    const ancestors = ancestorsOf(child, node);
    if (ancestors.length > 0) return [...ancestors, root];
  }
  return [];
}

/** Strips the parentheses and `"${...}"` around an expression, which do not change its value. */
export function unwrap(expression: Expression): Expression {
  let inner = expression;
  while (inner.kind === 'parentheses' || inner.kind === 'template-wrap') inner = inner.inner;
  return inner;
}

/** Every use of a name that no `for` within the expression declares, in source order. */
export function freeVariables(expression: Expression): Variable[] {
  const found: Variable[] = [];
  collectFreeVariables(expression, [], found);
  return found;
}

function collectFreeVariables(node: Node, bound: readonly (string | undefined)[], found: Variable[]): void {
  if (node.kind === 'variable') {
    if (!bound.includes(node.name)) found.push(node);
  } else if (node.kind === 'for' || node.kind === 'template-for') {
    const inner = [...bound, node.keyName?.name, node.valueName.name];
    for (const child of childrenOf(node)) collectFreeVariables(child, child === node.collection ? bound : inner, found);
  } else {
    for (const child of childrenOf(node)) collectFreeVariables(child, bound, found);
  }
}

/** Reads `a.b[0]["k"]`, through any parentheses. Undefined when the root is no name or a key is no literal. */
export function traversalOf(expression: Expression): Traversal | undefined {
  const steps: (string | number)[] = [];
  let node = unwrap(expression);
  for (; node.kind === 'member' || node.kind === 'index'; node = unwrap(node.object)) {
    const step = node.kind === 'member' ? node.name : literalKey(node.key);
    if (step === undefined) return undefined;
    steps.push(step);
  }
  return node.kind === 'variable' ? { root: node.name, steps: steps.reverse() } : undefined;
}

function literalKey(expression: Expression): string | number | undefined {
  const key = unwrap(expression);
  if (key.kind !== 'literal') return undefined;
  return typeof key.value === 'string' || typeof key.value === 'number' ? key.value : undefined;
}
