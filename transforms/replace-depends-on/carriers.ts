import {
  type Attribute,
  addBlockBefore,
  appendItem,
  type Block,
  type Context,
  commentsWithin,
  dependenciesOf,
  type Edit,
  type Expression,
  endsInHeredoc,
  freshName,
  insertAfter,
  insertBefore,
  type ModuleNode,
  type Proposal,
  referencesIn,
  replace,
  textOf,
  textWith,
  type Vertex,
} from '../../src/codemod/api.ts';
import { repetitionOf } from '../shared/blocks.ts';
import { commentsBefore } from '../shared/surroundings.ts';
import { type DependsOn, targetOf } from './depends-on.ts';
import { listed } from './listed.ts';
import { downstream, hasInstances, isUnseenEnd, nearestTargets } from './order.ts';

/** An argument that can be made to wait, as `[value, target][0]`. */
interface Carrier {
  readonly name: string;
  /** The variable's default, where the call leaves the argument out. */
  readonly value: Expression;
  readonly attribute: Attribute | undefined;
}

interface Candidate extends Carrier {
  readonly reach: ReadonlySet<Vertex>;
}

const LONGEST_NAMING = 50;
const WIDEST = 100;

const carrierOf = (attribute: Attribute): Carrier => ({ name: attribute.name, value: attribute.value, attribute });

/** All of a module waits for its call's `count` or `for_each`. */
export function repetitionCarrier({ call }: ModuleNode): Carrier | undefined {
  const attribute = call && repetitionOf(call);
  return attribute && carrierOf(attribute);
}

/** Few arguments that reach the waiters. Those that are switched off are worth one argument more. */
export function chooseArguments(
  node: ModuleNode,
  waiters: readonly Vertex[],
  context: Context,
): { carriers: Carrier[]; missed: Vertex[] } {
  if (waiters.length === 0) return { carriers: [], missed: [] };
  const { graph } = context.plan.evaluation;
  const possible = [...node.module.variables].flatMap(([name, variable]) => candidateFor(name, variable, node) ?? []);
  const candidates: Candidate[] = [];
  for (const carrier of possible.sort((a, b) => awkwardness(a) - awkwardness(b))) {
    const reach = downstream([graph.vertex(node, 'variable', carrier.name)], context, isUnseenEnd);
    const reached = waiters.filter((waiter) => reach.has(waiter));
    if (reached.length === waiters.length) return { carriers: [carrier], missed: [] };
    candidates.push({ ...carrier, reach: new Set(reached) });
  }
  const missedBy = (chosen: readonly Candidate[]): Vertex[] =>
    waiters.filter((waiter) => !chosen.some(({ reach }) => reach.has(waiter)));
  const forAll = cover(waiters, candidates);
  const forPresent = cover(
    waiters.filter((waiter) => hasInstances(waiter, context)),
    candidates,
  );
  const carriers = missedBy(forAll).length === 0 && forAll.length <= forPresent.length + 1 ? forAll : forPresent;
  return { carriers, missed: missedBy(carriers) };
}

function candidateFor(name: string, variable: Block, { call }: ModuleNode): Carrier | undefined {
  if (variable.body.attributes.has('const')) return undefined;
  const attribute = call?.body.attributes.get(name);
  if (attribute) return endsInHeredoc(attribute.value) ? undefined : carrierOf(attribute);
  const value = variable.body.attributes.get('default')?.value;
  const isEmpty = (value?.kind === 'tuple' || value?.kind === 'object') && value.items.length === 0;
  const isShort = value && (value.kind === 'literal' || isEmpty) && !textOf(value).includes('\n');
  return isShort ? { name, value, attribute } : undefined;
}

/** A module's main switch is best: it will also reach the resources that a later version adds. */
function awkwardness({ name, value, attribute }: Carrier): number {
  if (/^(create|enabled?)$/.test(name)) return 0;
  if (!attribute) return 3;
  return textOf(value).includes('\n') ? 2 : 1;
}

function cover(waiters: readonly Vertex[], candidates: readonly Candidate[]): Candidate[] {
  const gain = ({ reach }: Candidate): number => waiters.filter((waiter) => reach.has(waiter)).length;
  const [best] = candidates.toSorted((a, b) => gain(b) - gain(a) || b.reach.size - a.reach.size);
  if (!best || gain(best) === 0) return [];
  return [
    best,
    ...cover(
      waiters.filter((waiter) => !best.reach.has(waiter)),
      candidates,
    ),
  ];
}

export function explanation(targets: readonly string[]): string {
  const named = listed(targets);
  const unnamed = targets.length > 1 ? 'the other items' : 'the second item';
  return `# Waits for ${named.length > LONGEST_NAMING ? unnamed : named} without deferring this module's data sources.`;
}

export function waitingValue(value: string, targets: readonly string[]): string {
  const [before, after] = aroundWaiting(value, targets);
  return before + value + after;
}

/** The text on each side of a value that is to wait, with a line for each item where several make one too long. */
function aroundWaiting(value: string, targets: readonly string[]): [string, string] {
  const isBroken = targets.length > 1 && !value.includes('\n') && isTooWide(value, targets);
  return isBroken ? ['[\n', `,\n${targets.join(',\n')},\n][0]`] : ['[', `, ${targets.join(', ')}][0]`];
}

function isTooWide(value: string, targets: readonly string[]): boolean {
  return [value.slice(value.lastIndexOf('\n') + 1), ...targets].join(', ').length > WIDEST;
}

/** Makes the arguments that the call has wait, and gives the lines for those that it lacks. */
export function waitingArguments(
  carriers: readonly Carrier[],
  targets: readonly string[],
  comments: readonly string[],
): { edits: Edit[]; added: string[] } {
  const edits: Edit[] = [];
  const added: string[] = [];
  const inOrder = carriers.toSorted((a, b) => (a.attribute?.start ?? Infinity) - (b.attribute?.start ?? Infinity));
  for (const [position, { name, value, attribute }] of inOrder.entries()) {
    const list = value.kind === 'index' && textOf(value.key) === '0' && value.object.kind === 'tuple' && value.object;
    const above = position > 0 ? [] : [...comments, ...(list ? [] : [explanation(targets)])];
    if (!attribute) added.push(...above, `${name} = ${waitingValue(textOf(value), targets)}`);
    else if (list) edits.push(...commentsBefore(attribute, above), ...appendItem(list, targets.join(', ')));
    else {
      const [before, after] = aroundWaiting(textOf(value), targets);
      edits.push(...commentsBefore(attribute, above), insertBefore(value, before), insertAfter(value, after));
    }
  }
  return { edits, added };
}

export function carry(dependsOn: DependsOn, carriers: readonly Carrier[]): Proposal {
  const { attribute, targets, comments, removal } = dependsOn;
  const title = `Wait for ${listed(targets)} through ${listed(carriers.map(({ name }) => name))}, in place of depends_on`;
  const isLong = targets.length > 1 && targets.join(', ').length > LONGEST_NAMING;
  if (isLong && carriers.some(({ value }) => isTooWide(textOf(value), targets)))
    return { title, edits: carryThroughLocal(dependsOn, carriers) };
  const isInPlace = carriers.some((carrier) => !carrier.attribute);
  const { edits, added } = waitingArguments(carriers, targets, isInPlace ? [] : comments);
  if (!isInPlace) return { title, edits: [...removal, ...edits] };
  return { title, edits: [replace(attribute, [...commentsWithin(attribute), ...added].join('\n')), ...edits] };
}

/** A long list would bury the argument's own value, so it moves above the call with its comments. */
function carryThroughLocal(dependsOn: DependsOn, carriers: readonly Carrier[]): Edit[] {
  const { block, node, attribute, targets, comments, removal } = dependsOn;
  const name = freshName(`${block.labels[0]}_dependencies`, (taken) => node.module.locals.has(taken));
  const asValues = dependenciesOf(block).map((reference) => replace(reference.expression, targetOf(reference, node)));
  const written = textWith(attribute.value, asValues);
  const list = written.includes('\n') ? written : `[\n${targets.join(',\n')},\n]`;
  const lines = ['locals {', ...comments.filter((comment) => !list.includes(comment)), `${name} = ${list}`, '}'];
  const { edits, added } = waitingArguments(carriers, [`local.${name}`], []);
  const closing = { ...block.body, start: block.body.end - 1 };
  const additions = added.length > 0 ? [insertBefore(closing, `\n${added.join('\n')}\n`)] : [];
  return [...removal, ...edits, ...additions, ...addBlockBefore(block, lines.join('\n'))];
}

/** Its comments go to an argument that keeps the order. */
export function deleteRedundant(dependsOn: DependsOn, context: Context): Proposal {
  const { block, node, attribute, comments, removal } = dependsOn;
  const { graph } = context.plan.evaluation;
  const waiting = downstream(nearestTargets(dependsOn, context), context);
  const heir = [...block.body.attributes.values()].find(
    (other) =>
      other !== attribute &&
      referencesIn(other).some((reference) => {
        const vertex = graph.resolve(node, reference);
        return vertex && waiting.has(vertex);
      }),
  );
  const title =
    block.type === 'data' && !heir
      ? 'Delete a depends_on that this data source does not need, so that it is read while planning'
      : 'Delete a depends_on that other references already imply';
  if (comments.length === 0 || heir)
    return { title, edits: [...removal, ...(heir ? commentsBefore(heir, comments) : [])] };
  return { title, edits: [replace(attribute, commentsWithin(attribute).join('\n'))] };
}
