import {
  addBlockBefore,
  type Block,
  type Context,
  type Edit,
  endsInHeredoc,
  freshName,
  isManaged,
  type ModuleNode,
  type Proposal,
  referencesIn,
  replace,
  type Span,
  textOf,
  type Vertex,
} from '../../src/codemod/api.ts';
import { addDependencies, repetitionOf } from '../shared/blocks.ts';
import { encloses, withoutSteps } from '../shared/syntax.ts';
import { deleteRedundant, waitingValue } from './carriers.ts';
import { dataSourcesIn, isRisky } from './data-sources.ts';
import { type DependsOn, dependsOnOf } from './depends-on.ts';
import { listed } from './listed.ts';
import { downstream, waitersThrough } from './order.ts';

const NOT_ARGUMENTS = new Set(['depends_on', 'provider']);

/** For a data source that defers itself, by its own `depends_on` or by a direct reference to a resource. */
export function* releaseDataSource(at: Span, context: Context): Iterable<Proposal> {
  const vertex = dataSourcesIn(context.root.tree, context).find(
    ({ resource }) => resource && encloses(resource.block, at),
  );
  if (!vertex?.resource) return;
  const dependsOn = dependsOnOf(vertex.resource.block, vertex.node);
  if (dependsOn && encloses(dependsOn.attribute, at)) yield* replaceOwn(vertex, dependsOn, context);
  // A look-up by a resource's own attribute is all but certain to need that resource.
  else if (!isRisky(vertex, context)) yield* referThroughLocals(vertex.resource.block, vertex.node);
}

function* replaceOwn(vertex: Vertex, dependsOn: DependsOn, context: Context): Iterable<Proposal> {
  const { block, node, targets, comments, removal } = dependsOn;
  const waiters = waitersThrough(vertex, dependsOn, context);
  if (waiters.length === 0) return yield deleteRedundant(dependsOn, context);

  const { graph } = context.plan.evaluation;
  const waiting = downstream(waiters.filter(isManaged), context);
  const first = waiters.filter((waiter) => !graph.edges(waiter).some((earlier) => waiting.has(earlier)));
  const blocks = first.flatMap((waiter) => (waiter.node === node && isManaged(waiter) && waiter.resource?.block) || []);
  if (blocks.length === first.length) {
    yield {
      title: `Move depends_on from ${vertex.name} to the resources that use it`,
      edits: [
        ...removal,
        ...blocks.flatMap((user, position) => addDependencies(user, targets, position === 0 ? comments : [])),
      ],
    };
  }

  const carrier = [...block.body.attributes.values()].find(
    ({ name, value }) =>
      !NOT_ARGUMENTS.has(name) &&
      !endsInHeredoc(value) &&
      !referencesIn(value).some(({ root }) => root === 'each' || root === 'count'),
  );
  // A local is evaluated even where the block has no instances.
  const argument = repetitionOf(block) ?? carrier;
  if (!argument) return;
  const name = freshName(`${block.labels[1]}_${argument.name}`, (taken) => node.module.locals.has(taken));
  const lines = [
    ...comments,
    `# Users of ${vertex.name} wait for ${listed(targets)}. Through a local, that does not defer it.`,
    `${name} = ${waitingValue(textOf(argument.value), targets)}`,
  ];
  yield {
    title: `Wait for ${listed(targets)} through a local, in place of depends_on`,
    edits: [...removal, replace(argument.value, `local.${name}`), ...addLocals(block, lines)],
  };
}

/** A data source waits for a resource that it names, and not for one that a local names. The order stays the same. */
function referThroughLocals(block: Block, { module }: ModuleNode): Proposal[] {
  const names = new Map<string, string>();
  const dependsOn = block.body.attributes.get('depends_on');
  const edits = referencesIn(block).flatMap(({ root, steps, expression }) => {
    const resource = module.resources.get(`${root}.${steps[0]}`);
    if (resource?.mode !== 'managed' || (dependsOn && encloses(dependsOn, expression))) return [];

    // An instance key stays behind: it may be valid only under a condition.
    const kept = repetitionOf(resource.block) ? 1 : Math.min(2, steps.length);
    const moved = withoutSteps(expression, steps.length - kept);
    const isTaken = (taken: string): boolean => module.locals.has(taken) || [...names.values()].includes(taken);
    const name = names.get(textOf(moved)) ?? freshName(steps.slice(0, kept).join('_'), isTaken);
    names.set(textOf(moved), name);
    return [replace(moved, `local.${name}`)];
  });
  if (edits.length === 0) return [];
  const lines = [
    `# A direct reference would defer data.${block.labels.join('.')} until apply.`,
    ...[...names].map(([value, name]) => `${name} = ${value}`),
  ];
  return [
    { title: `Refer to ${listed([...names.keys()])} through a local`, edits: [...edits, ...addLocals(block, lines)] },
  ];
}

function addLocals(before: Block, lines: readonly string[]): Edit[] {
  return addBlockBefore(before, `locals {\n${lines.join('\n')}\n}`);
}
