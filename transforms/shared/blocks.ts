import {
  type Attribute,
  addAttribute,
  appendItem,
  type Block,
  type Edit,
  type Expression,
  type Module,
  type ModuleNode,
} from '../../src/codemod/api.ts';
import { isLiteral } from './syntax.ts';

/** The `count` or `for_each` of a resource or a module call. */
export function repetitionOf({ body }: Block): Attribute | undefined {
  return body.attributes.get('count') ?? body.attributes.get('for_each');
}

/** The `for_each` expressions of a module's resources and calls. */
export function forEachesIn({ resources, calls }: Module): Expression[] {
  const blocks = [...[...resources.values()].map(({ block }) => block), ...calls.values()];
  return blocks.flatMap(({ body }) => body.attributes.get('for_each')?.value ?? []);
}

export function requirementsOf({ settings }: Module): Block[] {
  return settings.flatMap(({ body }) => body.blocks).filter(({ type }) => type === 'required_providers');
}

export function isSetTo({ body }: Block, name: string, value: string | boolean | null): boolean {
  const written = body.attributes.get(name)?.value;
  return written !== undefined && isLiteral(written, value);
}

/** The description is how a later run recognises a variable or an output that a fix has added. */
export function isDescribedAs(block: Block, description: string): boolean {
  return isSetTo(block, 'description', description);
}

/** The module itself first. */
export function nodesUnder(node: ModuleNode): ModuleNode[] {
  return [node, ...[...node.children.values()].flatMap(nodesUnder)];
}

/** Makes a block wait for more. */
export function addDependencies(block: Block, targets: readonly string[], comments: readonly string[] = []): Edit[] {
  const list = block.body.attributes.get('depends_on')?.value;
  if (list?.kind === 'tuple') return appendItem(list, [...comments, targets.join(', ')].join('\n'));
  const separate = block.body.attributes.size + block.body.blocks.length > 0;
  return addAttribute(block, 'depends_on', `[${targets.join(', ')}]`, { separate, comment: comments.join('\n') });
}
