import type { Attribute, Block, Expression, Node } from '../hcl/ast.ts';
import { textOf } from '../hcl/edits.ts';
import { attributeOf, skimmedTraversals } from '../hcl/outline/lazy-tree.ts';
import { parseExpression } from '../hcl/parser.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import { childrenOf, forEachChild, listed, traversalOf } from '../hcl/walk.ts';

/** A name from outside an expression, with as many attributes and literal indexes as follow it. */
export interface Reference {
  readonly root: string;
  readonly steps: readonly (string | number)[];
  readonly expression: Expression;
}

export type Named = Pick<Reference, 'root' | 'steps'>;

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

/** The roots and steps of the references in an attribute's value, which mostly need no parsing. */
export function traversalsInValue(attribute: Attribute): readonly Named[] {
  return skimmedTraversals(attribute) ?? referencesIn(attribute.value);
}

/** The same for `referencesIn(block)`, but for those in one of its own arguments. */
export function traversalsInBlock(block: Block, apartFrom?: Attribute): readonly Named[] {
  const skimmed = apartFrom || textOf(block).includes('dynamic') ? undefined : skimmedTraversals(block);
  if (skimmed && !skimmed.some(({ root }) => mayBeKeyword(root))) return skimmed;
  const { attributes } = block.body;
  const iterator = block.type === 'dynamic' ? iteratorOf(block) : undefined;
  const found: Named[] = [];
  for (const part of childrenOf(block.body)) {
    if (part === apartFrom) continue;
    const bound = part === attributes.get('for_each') ? undefined : iterator;
    for (const traversal of traversalsInPart(part)) if (traversal.root !== bound) found.push(traversal);
  }
  return found;
}

function traversalsInPart(part: Node): readonly Named[] {
  if (part.kind === 'block') return traversalsInBlock(part);
  return part.kind === 'attribute' && !KEYWORD_ARGUMENTS.has(part.name) ? traversalsInValue(part) : referencesIn(part);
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
  if (value.kind === 'object')
    return value.items.every(({ key, value: item }) => (key.kind === 'literal' || isKeyword(key)) && isKeyword(item));
  const root = traversalOf(value)?.root;
  return root !== undefined && mayBeKeyword(root);
}

function mayBeKeyword(root: string): boolean {
  return !NAMESPACES.has(root) && !root.includes('_');
}

export function iteratorOf(dynamic: Block): string {
  const iterator = dynamic.body.attributes.get('iterator')?.value;
  return (iterator && traversalOf(iterator)?.root) ?? dynamic.labels[0] ?? '';
}

/** The entries of a block's `depends_on`, the legacy quoted ones too. */
export function dependenciesOf(block: Block): Reference[] {
  const list = attributeOf(block, 'depends_on')?.value;
  if (!list) return [];
  return listed(list).flatMap((item) => {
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
