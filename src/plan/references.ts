import type { Block, Expression, Node } from '../hcl/ast.ts';
import { parseExpression } from '../hcl/parser.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import { childrenOf, forEachChild, traversalOf } from '../hcl/walk.ts';

/** A name from outside an expression, with as many attributes and literal indexes as follow it. */
export interface Reference {
  readonly root: string;
  readonly steps: readonly (string | number)[];
  readonly expression: Expression;
}

/** Their values look like references and are not. */
const KEYWORD_ARGUMENTS = new Set(['provider', 'providers', 'ignore_changes', 'iterator', 'when', 'on_failure']);
/** No module declares these, and nothing waits for them. */
export const BUILT_IN_NAMES: ReadonlySet<string> = new Set([
  'each',
  'count',
  'self',
  'path',
  'terraform',
  'tofu',
  'action',
]);
const NAMESPACES = new Set(['var', 'local', 'module', 'data', 'ephemeral', 'resource', 'each']);
const remembered = new WeakMap<Node, readonly Reference[]>();

export function referencesIn(node: Node): readonly Reference[] {
  let found = remembered.get(node);
  if (!found) {
    const collected: Reference[] = [];
    collect(node, [], collected);
    found = collected;
    remembered.set(node, found);
  }
  return found;
}

function collect(node: Node, bound: readonly string[], found: Reference[]): void {
  if (node.kind === 'literal') return;
  if (node.kind === 'attribute' && KEYWORD_ARGUMENTS.has(node.name) && isKeyword(node.value)) return;
  if (node.kind === 'variable' || node.kind === 'member' || node.kind === 'index') {
    const traversal = traversalOf(node);
    if (traversal) {
      if (!bound.includes(traversal.root))
        found.push({ root: traversal.root, steps: traversal.steps, expression: node });
      return;
    }
  }
  if (node.kind === 'for' || node.kind === 'template-for') {
    const inside = [...bound, node.valueName.name, node.keyName?.name ?? ''];
    for (const child of childrenOf(node)) collect(child, child === node.collection ? bound : inside, found);
    return;
  }
  if (node.kind === 'block' && node.type === 'dynamic') {
    const [forEach, inside] = [node.body.attributes.get('for_each'), [...bound, iteratorOf(node)]];
    for (const child of childrenOf(node.body)) collect(child, child === forEach ? bound : inside, found);
    return;
  }
  if (node.kind === 'body') for (const child of childrenOf(node)) collect(child, bound, found);
  else forEachChild(node, (child) => collect(child, bound, found));
}

/** Tells `provider = aws.eu` from an ordinary argument of the same name, such as `when = var.schedule`. */
function isKeyword(value: Expression): boolean {
  if (value.kind === 'tuple') return value.items.every(isKeyword);
  if (value.kind === 'object') return value.items.every((item) => isKeyword(item.value));
  const root = traversalOf(value)?.root;
  return root !== undefined && !NAMESPACES.has(root) && !root.includes('_');
}

export function iteratorOf(dynamic: Block): string {
  const iterator = dynamic.body.attributes.get('iterator')?.value;
  return (iterator && traversalOf(iterator)?.root) ?? dynamic.labels[0] ?? '';
}

/** The entries of a block's `depends_on`, the legacy quoted ones too. */
export function dependenciesOf(block: Block): Reference[] {
  const list = block.body.attributes.get('depends_on')?.value;
  if (!list) return [];
  return (list.kind === 'tuple' ? list.items : [list]).flatMap((item) => {
    if (item.kind !== 'literal' || typeof item.value !== 'string') return referencesIn(item);
    try {
      const unquoted = parseExpression({ path: item.source.path, text: item.value });
      return referencesIn(unquoted).map((reference) => ({ ...reference, expression: item }));
    } catch (error) {
      if (error instanceof HclSyntaxError) return [];
      throw error;
    }
  });
}
