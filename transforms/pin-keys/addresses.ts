import { type Block, type Finding, type ModuleNode, type Node, textOf } from '../../src/codemod/api.ts';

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
