import {
  type Attribute,
  type Block,
  commentsOf,
  commentsWithin,
  dependenciesOf,
  type Edit,
  type ModuleNode,
  type Reference,
  removeAttribute,
} from '../../src/codemod/api.ts';
import { repetitionOf } from '../shared/blocks.ts';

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
  const isSingleCall = call && !repetitionOf(call);
  const length = isSingleCall || ['data', 'ephemeral', 'resource'].includes(root) ? 2 : 1;
  return [root, ...steps.slice(0, length)].join('.');
}
