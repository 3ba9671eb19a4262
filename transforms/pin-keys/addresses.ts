import type { Node } from '../../src/codemod/api.ts';
import { type Block, descendants, type Expression, type Module, traversalOf } from '../../src/codemod/api.ts';

/** The address, where the node is a reference to a whole named value or block. */
export function addressOf(node: Node): string | undefined {
  const traversal = node.kind === 'member' ? traversalOf(node) : undefined;
  if (!traversal) return undefined;
  const { root, steps } = traversal;
  return steps.length === (root === 'data' || root === 'ephemeral' ? 2 : 1) ? [root, ...steps].join('.') : undefined;
}

export function blockAddress({ type, labels }: Block): string {
  return [...(type === 'resource' ? [] : [type]), ...labels].join('.');
}

/** Whether a reference with these ancestors, nearest first, names a block and does not read its value. */
export function namesOnly(ancestors: readonly Node[]): boolean {
  const block = ancestors.findLast((ancestor) => ancestor.kind === 'block');
  if (block && ['moved', 'removed'].includes(block.type)) return true;
  const attribute = ancestors.find((ancestor) => ancestor.kind === 'attribute');
  if (block?.type === 'locals') return false;
  // `depends_on` waits for the whole block whatever key it gives, where a trigger picks one instance.
  return (
    attribute?.name === 'depends_on' || (attribute?.name === 'replace_triggered_by' && ancestors[0]?.kind === 'tuple')
  );
}

/** A draft shares with its original each file that it does not edit. */
const usesByFile = new WeakMap<Node, ReadonlyMap<string, readonly Expression[]>>();

/** The references to `local.ids`, `module.vpc`, `data.aws_vpc.main` or the like. */
export function usesOf({ files }: Module, address: string): Expression[] {
  const name = address.slice(address.lastIndexOf('.') + 1);
  // The other files need not be parsed. JSON may spell a name with escapes.
  const naming = files.filter(({ source }) => source.text.includes(name) || source.path.endsWith('.json'));
  return naming.flatMap(({ body }) => usesIn(body).get(address) ?? []);
}

function usesIn(body: Node): ReadonlyMap<string, readonly Expression[]> {
  const known = usesByFile.get(body);
  if (known) return known;
  const uses = new Map<string, Expression[]>();
  for (const node of descendants(body)) {
    const address = addressOf(node);
    if (address && node.kind === 'member') uses.set(address, [...(uses.get(address) ?? []), node]);
  }
  usesByFile.set(body, uses);
  return uses;
}
