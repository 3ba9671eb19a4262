import {
  type Attribute,
  addAttribute,
  appendItem,
  type Block,
  commentsOf,
  commentsWithin,
  dependenciesOf,
  type Edit,
  type ModuleNode,
  type Reference,
  removeAttribute,
} from '../../src/codemod/api.ts';

export interface DependsOn {
  readonly block: Block;
  /** The module that holds the block. */
  readonly node: ModuleNode;
  readonly attribute: Attribute;
  /** What it names, as expressions that can always be evaluated. */
  readonly targets: readonly string[];
  /** Above, inside and after it. */
  readonly comments: readonly string[];
  /** Takes it away with its comments. */
  readonly removal: readonly Edit[];
}

const MOST_LISTED = 3;

export function dependsOnOf(block: Block, node: ModuleNode | undefined): DependsOn | undefined {
  const attribute = block.body.attributes.get('depends_on');
  if (!node || attribute?.value.kind !== 'tuple') return undefined;
  const { leading, trailing } = commentsOf(attribute);
  return {
    block,
    node,
    attribute,
    targets: [...new Set(dependenciesOf(block).map((reference) => targetOf(reference, node)))],
    comments: [...leading, ...commentsWithin(attribute), ...(trailing ? [trailing] : [])],
    removal: removeAttribute(attribute, { withComments: true }),
  };
}

/** `depends_on` may name an instance that does not exist, and an expression may not. Both wait for all instances. */
export function targetOf({ root, steps }: Reference, { children }: ModuleNode): string {
  const call = root === 'module' ? children.get(String(steps[0]))?.call : undefined;
  const isSingleCall = call && !call.body.attributes.has('count') && !call.body.attributes.has('for_each');
  const length = isSingleCall || root === 'data' || root === 'ephemeral' ? 2 : 1;
  return [root, ...steps.slice(0, length)].join('.');
}

/** Makes a block wait for more. */
export function addDependencies(block: Block, targets: readonly string[], comments: readonly string[] = []): Edit[] {
  const list = block.body.attributes.get('depends_on')?.value;
  if (list?.kind === 'tuple') return appendItem(list, [...comments, targets.join(', ')].join('\n'));
  const separate = block.body.attributes.size + block.body.blocks.length > 0;
  return addAttribute(block, 'depends_on', `[${targets.join(', ')}]`, { separate, comment: comments.join('\n') });
}

export function listed(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED + 1;
  const shown = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED - 1), `${rest} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}
