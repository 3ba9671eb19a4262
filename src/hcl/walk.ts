import type { Body, Expression, Node, Variable } from './ast.ts';

export interface Traversal {
  readonly root: string;
  readonly steps: (string | number)[];
}

/** In source order. */
export function childrenOf(node: Node): Node[] {
  if (node.kind === 'body') return itemsOf(node);
  const children: Node[] = [];
  forEachChild(node, (child) => children.push(child));
  return children;
}

function itemsOf({ attributes, blocks }: Body): Node[] {
  const items = [...attributes.values(), ...blocks];
  // Sorting takes far more memory than a look at whether it is needed.
  const isSorted = items.every((item, position) => position === 0 || (items[position - 1]?.start ?? 0) <= item.start);
  return isSorted ? items : items.sort((a, b) => a.start - b.start);
}

/** For walks over all of a repository, since it builds no list. A body gives its attributes before its blocks. */
export function forEachChild(node: Node, visit: (child: Node) => void): void {
  switch (node.kind) {
    case 'literal':
    case 'variable':
    case 'splat-item':
      return;
    case 'member':
      visit(node.object);
      return;
    case 'attribute':
      visit(node.value);
      return;
    case 'object-item':
      visit(node.key);
      visit(node.value);
      return;
    case 'call':
      for (const arg of node.args) visit(arg);
      return;
    case 'tuple':
    case 'object':
      for (const item of node.items) visit(item);
      return;
    case 'template':
      for (const part of node.parts) visit(part);
      return;
    case 'body':
      for (const attribute of node.attributes.values()) visit(attribute);
      for (const block of node.blocks) visit(block);
      return;
    case 'block':
      visit(node.body);
      return;
    case 'template-wrap':
    case 'parentheses':
      visit(node.inner);
      return;
    case 'template-if':
    case 'conditional':
      visit(node.condition);
      visit(node.whenTrue);
      if (node.whenFalse) visit(node.whenFalse);
      return;
    case 'template-for':
      visit(node.collection);
      visit(node.body);
      return;
    case 'index':
      visit(node.object);
      visit(node.key);
      return;
    case 'splat':
      visit(node.collection);
      visit(node.each);
      return;
    case 'for':
      visit(node.collection);
      if (node.key) visit(node.key);
      visit(node.value);
      if (node.condition) visit(node.condition);
      return;
    case 'binary':
      visit(node.left);
      visit(node.right);
      return;
    case 'unary':
      visit(node.operand);
      return;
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
    forEachChild(node, (child) => collectFreeVariables(child, bound, found));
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

/** The items of a list in brackets, or else the expression by itself. */
export function listed(expression: Expression): readonly Expression[] {
  return expression.kind === 'tuple' ? expression.items : [expression];
}
