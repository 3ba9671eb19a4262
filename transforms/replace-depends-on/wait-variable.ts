import {
  type Attribute,
  addAttribute,
  addBlockAfter,
  addBlockBefore,
  appendItem,
  type Block,
  type Context,
  commentsWithin,
  dependenciesOf,
  type Edit,
  freshName,
  insertAfter,
  insertBefore,
  isEditable,
  type ModuleNode,
  modulePrefix,
  type Proposal,
  quote,
  replace,
  type Vertex,
} from '../../src/codemod/api.ts';
import { addDependencies, isDescribedAs, nodesUnder } from '../shared/blocks.ts';
import { commentsBefore } from '../shared/surroundings.ts';
import { chooseArguments, repetitionCarrier, waitingArguments, waitingValue } from './carriers.ts';
import { dataSourcesIn, isRisky } from './data-sources.ts';
import { type DependsOn, targetOf } from './depends-on.ts';
import { listed } from './listed.ts';
import { downstream, isUnseenEnd, needsOrder } from './order.ts';
import { assumptionOnDeferrals } from './side-effects.ts';

const NAME = 'wait_for';
const DESCRIPTION = 'What to wait for. Unlike depends_on, it lets data sources be read while planning.';

interface Job {
  readonly context: Context;
  /** The data sources that have to be read while planning. */
  readonly needed: ReadonlySet<string>;
  /** What would lose an ordering without the `depends_on`. */
  readonly waiters: ReadonlySet<Vertex>;
}

interface Work extends Job {
  /** Collects the modules in which a data source comes to wait for the variable. */
  readonly deferring: Set<ModuleNode>;
  /** Leaves a data source that names a resource as it is. That defers it only while the resource itself has changes. */
  readonly trustsReferences: boolean;
}

/** Hands the targets to the module in a variable, which its blocks name in a `depends_on` of their own. */
export function* addWaitVariable(node: ModuleNode, dependsOn: DependsOn, job: Job): Iterable<Proposal> {
  const thorough = withWaitVariable(node, dependsOn, job, false);
  yield thorough;
  if (!thorough.assumption) return;
  const sparing = withWaitVariable(node, dependsOn, job, true);
  const note = `A data source that names a resource of the module no longer waits for later changes to ${listed(dependsOn.targets)}.`;
  if (sparing.edits.length < thorough.edits.length) yield { ...sparing, notes: [note] };
}

function withWaitVariable(node: ModuleNode, dependsOn: DependsOn, job: Job, trustsReferences: boolean): Proposal {
  const name = variableName(node);
  const deferring = new Set<ModuleNode>();
  const edits = [...passTargets(dependsOn, name), ...waitInside(node, { ...job, deferring, trustsReferences })];
  return {
    title: `Wait for ${listed(dependsOn.targets)} through the variable ${name}, in place of depends_on`,
    edits,
    assumption: assumptionOnDeferrals(deferring, job.context),
    rank: 'adds-interface',
  };
}

export function isOwn({ origin, module }: ModuleNode, context: Context): boolean {
  return origin === 'local' && module.files.every(({ body }) => isEditable(body, context));
}

export function hasWaitVariable(node: ModuleNode): boolean {
  return node.module.variables.has(variableName(node));
}

/** One that an earlier fix added is used again. */
function variableName({ module }: ModuleNode): string {
  return freshName(NAME, (name) => {
    const variable = module.variables.get(name);
    return variable !== undefined && !isDescribedAs(variable, DESCRIPTION);
  });
}

function passTargets({ block, node, attribute, targets, comments, removal }: DependsOn, name: string): Edit[] {
  const passed = block.body.attributes.get(name);
  const passesOrderAlone = targets.some((target) => mayBeEphemeral(target, node));
  if (passed) {
    const values = passesOrderAlone ? [waitingValue('null', targets)] : targets;
    return [...removal, ...commentsBefore(passed, comments), ...passAlso(passed, values)];
  }
  if (passesOrderAlone) {
    const lines = [...commentsWithin(attribute), '# Passes on the order alone, as a value may be ephemeral.'];
    return [replace(attribute, [...lines, `${name} = ${waitingValue('null', targets)}`].join('\n'))];
  }
  return [
    replace({ ...attribute, end: attribute.start + attribute.name.length }, name),
    ...dependenciesOf(block).map((reference) => replace(reference.expression, targetOf(reference, node))),
  ];
}

function passAlso({ value }: Attribute, targets: readonly string[]): Edit[] {
  if (value.kind === 'tuple') return appendItem(value, targets.join(', '));
  return [insertBefore(value, '['), insertAfter(value, `, ${targets.join(', ')}]`)];
}

/** An ordinary variable refuses an ephemeral value. */
function mayBeEphemeral(target: string, { module, children }: ModuleNode): boolean {
  const [root, name = ''] = target.split('.');
  const isEphemeral = (block: Block | undefined): boolean => block?.body.attributes.has('ephemeral') === true;
  if (root === 'var') return isEphemeral(module.variables.get(name));
  if (root === 'module') return [...(children.get(name)?.module.outputs.values() ?? [])].some(isEphemeral);
  return root === 'ephemeral' || root === 'local';
}

/** Only what waits for nothing else that waits is edited. */
function waitInside(node: ModuleNode, job: Work): Edit[] {
  const { context, needed, waiters } = job;
  const { graph } = context.plan.evaluation;
  const name = variableName(node);
  const reference = `var.${name}`;
  const variable = graph.vertex(node, 'variable', name);
  const inside = new Set(nodesUnder(node));
  const after = (vertices: readonly Vertex[]): Set<Vertex> =>
    downstream(vertices, context, (vertex) => isUnseenEnd(vertex) || !inside.has(vertex.node));
  const resources = [...inside].flatMap((part) =>
    [...part.module.resources.keys()].map((address) => graph.vertex(part, 'resource', address)),
  );
  const acting = resources.filter(({ resource }) => resource?.mode !== 'data');
  const waiting = after([variable, ...acting]);
  const waitsAlready = (vertex: Vertex): boolean => graph.edges(vertex).some((earlier) => waiting.has(earlier));
  const mustStayDeferred = (vertex: Vertex): boolean =>
    vertex.resource?.mode === 'data' && !needed.has(vertex.id) && isRisky(vertex, context);

  const edits = node.module.variables.has(name) ? [] : declare(name, node);
  for (const vertex of resources) {
    if (vertex.node !== node || !vertex.resource) continue;
    const { block, mode } = vertex.resource;
    // Waiting through a local or a module does not defer a data source.
    const namesResource = graph.edges(vertex).some((earlier) => earlier.resource?.mode === 'managed');
    const isDeferred = (job.trustsReferences && namesResource) || waitsForVariable(block, name);
    if (mode === 'data' ? !mustStayDeferred(vertex) || isDeferred : waitsAlready(vertex)) continue;
    edits.push(...addDependencies(block, [reference]));
    if (mode === 'data') job.deferring.add(node);
  }
  for (const child of node.children.values()) {
    const under = new Set(nodesUnder(child));
    const own = resources.filter((vertex) => under.has(vertex.node));
    const unseen = [...under].filter(({ origin }) => origin === 'absent').map((part) => graph.vertex(part, 'unseen'));
    const late = [...own.filter((vertex) => needsOrder(vertex, context) && !waitsAlready(vertex)), ...unseen];
    if (late.length > 0 || own.some(mustStayDeferred)) edits.push(...handDown(child, name, late, job));
  }
  const settled = downstream(acting, context, isUnseenEnd);
  for (const [output, block] of node.module.outputs) {
    const vertex = graph.vertex(node, 'output', output);
    if (waitsAlready(vertex)) continue;
    const users = downstream([vertex], context, (user) => user === graph.vertex(node, 'end') || waiting.has(user));

    if ([...users].some((user) => waiters.has(user) && !settled.has(user)))
      edits.push(...addDependencies(block, [reference]));
  }
  return edits;
}

function waitsForVariable(block: Block, variable: string): boolean {
  return dependenciesOf(block).some(({ root, steps }) => root === 'var' && steps[0] === variable);
}

/** A plain `depends_on` does what the outer one did. If that still defers too much, it is replaced in its turn. */
function handDown(child: ModuleNode, variable: string, late: readonly Vertex[], job: Work): Edit[] {
  const { call } = child;
  if (!call || waitsForVariable(call, variable)) return [];
  const targets = [`var.${variable}`];
  const waitAsWhole = (): Edit[] => {
    const mayRead =
      dataSourcesIn(child, job.context).length > 0 || nodesUnder(child).some(({ origin }) => origin === 'absent');
    if (mayRead && child.parent) job.deferring.add(child.parent);
    return addDependencies(call, targets);
  };
  const holdsNeeded = [...job.needed].some((address) => address.startsWith(modulePrefix(child)));
  if (!holdsNeeded || call.body.attributes.has('depends_on')) return waitAsWhole();
  if (isOwn(child, job.context)) {
    const name = variableName(child);
    const passed = call.body.attributes.get(name);
    const passing = passed ? passAlso(passed, targets) : addAttribute(call, name, targets.join(), { separate: true });
    return [...passing, ...waitInside(child, job)];
  }
  const repetition = repetitionCarrier(child);
  const { carriers, missed } = repetition
    ? { carriers: [repetition], missed: [] }
    : chooseArguments(child, late, job.context);
  if (missed.length > 0) return waitAsWhole();
  const { edits, added } = waitingArguments(carriers, targets, []);
  const closing = { ...call.body, start: call.body.end - 1 };
  return added.length > 0 ? [...edits, insertBefore(closing, `\n${added.join('\n')}\n`)] : edits;
}

function declare(name: string, { module }: ModuleNode): Edit[] {
  const text = `variable "${name}" {\ndescription = ${quote(DESCRIPTION)}\ntype = any\ndefault = null\n}`;
  const variables = [...module.variables.values()];
  const last = variables.findLast(({ source }) => source.path.endsWith('variables.tf')) ?? variables.at(-1);
  if (last) return addBlockAfter(last, text);
  const first = module.files.flatMap(({ body }) => body.blocks).find(({ type }) => type !== 'terraform');
  return first ? addBlockBefore(first, text) : [];
}
