import { childrenOf, type Expression, type Module, type Node, textOf, traversalOf } from '../../../src/codemod/api.ts';
import { Memo } from '../memo.ts';

/** The address, where the node is a reference to a whole named value or block. */
export function addressOf(node: Node): string | undefined {
  const traversal = node.kind === 'member' ? traversalOf(node) : undefined;
  if (!traversal) return undefined;
  const { root, steps } = traversal;
  return steps.length === (root === 'data' || root === 'ephemeral' ? 2 : 1) ? [root, ...steps].join('.') : undefined;
}

/** A draft shares with its original each file that it does not edit. */
const usesByFile = new Memo<Node, readonly Expression[]>();

/** The references to `local.ids`, `module.vpc`, `data.aws_vpc.main` or the like. */
export function usesOf({ files }: Module, address: string): Expression[] {
  return files.flatMap(({ body }) => usesByFile.get(body, address, () => usesIn(body, address)));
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
