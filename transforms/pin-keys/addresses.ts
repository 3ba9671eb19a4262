import {
  type Block,
  childrenOf,
  type Expression,
  type Finding,
  type Module,
  type ModuleNode,
  type Node,
  textOf,
  traversalOf,
} from '../../src/codemod/api.ts';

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
const usesByFile = new WeakMap<Node, Map<string, readonly Expression[]>>();

/** The references to `local.ids`, `module.vpc`, `data.aws_vpc.main` or the like. */
export function usesOf({ files }: Module, address: string): Expression[] {
  return files.flatMap(({ body }) => {
    const known = usesByFile.get(body) ?? new Map<string, readonly Expression[]>();
    const uses = known.get(address) ?? usesIn(body, address);
    usesByFile.set(body, known.set(address, uses));
    return uses;
  });
}

function usesIn(body: Node, address: string): Expression[] {
  const name = address.slice(address.lastIndexOf('.') + 1);
  // JSON may spell a name with escapes.
  const isJson = body.source.path.endsWith('.json');
  const search = (node: Node): Expression[] => {
    // Code without the name need not be parsed.
    if (!isJson && !textOf(node).includes(name)) return [];
    return node.kind === 'member' && addressOf(node) === address ? [node] : childrenOf(node).flatMap(search);
  };
  return search(body);
}

/** By the `moved` blocks of its own module, and of those around it. */
export function keysMovedFrom({ block, module }: Finding): string[] {
  const address = blockAddress(block);
  const keys: string[] = [];
  for (let node: ModuleNode | undefined = module.node; node; node = node.parent) {
    for (const { body } of node.module.moved) {
      const from = body.attributes.get('from')?.value;
      if (from?.kind === 'index' && from.key.kind === 'literal' && textOf(from.object).endsWith(address))
        keys.push(String(from.key.value));
    }
  }
  return keys;
}
