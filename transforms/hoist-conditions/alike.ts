import { type Context, type ForExpression, isEditable, type ModuleNode, textOf } from '../../src/codemod/api.ts';
import { definitionOf } from '../shared/reading/subjects.ts';

interface LoopsAlike {
  readonly first: ForExpression;
  readonly others: ForExpression[];
  /** The addresses of the blocks that repeat over them. */
  readonly users: string[];
}

/**
 * The loops that give a module's `for_each`s, by their text. Blocks that repeat alike tend to look each other up by key,
 * and the plan fails until the last of them has changed.
 */
export function loopsAlikeIn(node: ModuleNode, context: Context): LoopsAlike[] {
  const { resources, calls } = node.module;
  const blocks = [
    ...[...resources.values()].map(({ address, block }) => ({ address, block })),
    ...[...calls].map(([name, block]) => ({ address: `module.${name}`, block })),
  ];
  const groups = new Map<string, LoopsAlike>();
  for (const { address, block } of blocks) {
    const forEach = block.body.attributes.get('for_each')?.value;
    const loop = forEach && definitionOf(forEach, node);
    if (loop?.kind !== 'for' || !isEditable(loop, context)) continue;
    // A loop that is written in place has more forms than one in a local.
    const key = `${loop === forEach} ${textOf(loop)}`;
    const group = groups.get(key) ?? { first: loop, others: [], users: [] };
    groups.set(key, group);
    if (loop !== group.first && !group.others.includes(loop)) group.others.push(loop);
    group.users.push(address);
  }
  return [...groups.values()];
}
