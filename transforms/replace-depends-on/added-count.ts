import {
  type Block,
  commentsWithin,
  dependenciesOf,
  type Edit,
  type Expression,
  insertAfter,
  type ModuleNode,
  type Proposal,
  referencesIn,
  replace,
  unwrap,
} from '../../src/codemod/api.ts';
import { explanation, waitingValue } from './carriers.ts';
import { nodesUnder } from './data-sources.ts';
import { type DependsOn, listed } from './depends-on.ts';

/** These name what was, not what is. */
const HISTORY_BLOCKS = new Set(['moved', 'removed']);

/** A `count` of one holds back all of a module, whatever its arguments reach. */
export function addCount(called: ModuleNode, { block, node, attribute, targets }: DependsOn): Proposal[] {
  const hasOwnProvider = nodesUnder(called).some(({ module }) =>
    [...module.providers.values()].some(
      ({ body }) => body.blocks.length > 0 || [...body.attributes.keys()].some((key) => key !== 'alias'),
    ),
  );
  if (hasOwnProvider || block.body.blocks.length > 0) return [];
  const users = node.module.files.flatMap(({ body }) => body.blocks).filter(({ type }) => !HISTORY_BLOCKS.has(type));
  const lines = [...commentsWithin(attribute), explanation(targets), `count = ${waitingValue('1', targets)}`];
  return [
    {
      title: `Wait for ${listed(targets)} through a count of one, in place of depends_on`,
      edits: [replace(attribute, lines.join('\n')), ...users.flatMap((user) => indexReferences(user, block.labels[0]))],
      rank: 'moves',
    },
  ];
}

function indexReferences(user: Block, name: string | undefined): Edit[] {
  const wholeTargets = new Set(
    dependenciesOf(user).flatMap(({ steps, expression }) => (steps.length === 1 ? [expression] : [])),
  );
  return referencesIn(user)
    .filter(({ root, steps, expression }) => root === 'module' && steps[0] === name && !wholeTargets.has(expression))
    .map(({ steps, expression }) => insertAfter(withoutSteps(expression, steps.length - 1), '[0]'));
}

/** `a.b.c` without its last step is `a.b`. */
export function withoutSteps(traversal: Expression, count: number): Expression {
  const inner = unwrap(traversal);
  return count > 0 && (inner.kind === 'member' || inner.kind === 'index')
    ? withoutSteps(inner.object, count - 1)
    : inner;
}
