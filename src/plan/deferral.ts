import type { ModuleNode, Resource } from '../config/model.ts';
import type { Span } from '../hcl/ast.ts';
import type { Evaluation } from './evaluation.ts';
import { isManaged, isRepeated, type Vertex } from './graph.ts';
import type { ModuleInstance } from './module-instance.ts';
import { dependenciesOf, type Reference, referencesIn } from './references.ts';
import type { Wait } from './trace.ts';

/** A reason for a data source to be read during apply, although its arguments may be known. */
export interface PendingWait extends Wait {
  /** False if each resource that is waited for may have no instances. */
  readonly certain: boolean;
}

type Presence = 'certain' | 'possible' | 'none';

/** What a data source waits for on a first plan: the `depends_on` of the calls around it, then its own references. */
export function waitsOf(module: ModuleInstance, { block }: Resource): PendingWait[] {
  const { evaluation, node } = module;
  const { graph } = evaluation;
  const waits: (PendingWait | undefined)[] = [];
  for (let around: ModuleNode | undefined = node; around; around = around.parent)
    waits.unshift(waitOfCall(evaluation, around));

  const waitFor = (at: Span, targets: Iterable<Vertex>): void => {
    waits.push(
      pendingAmong(targets, at, undefined, (vertex) =>
        vertex.node === node ? [module] : evaluation.instancesOf(vertex.node),
      ),
    );
  };
  for (const reference of dependenciesOf(block)) {
    const target = graph.resolve(node, reference);
    // Naming a resource waits for that one alone. Naming anything else waits for all that lies upstream.
    if (target && !target.resource) waitFor(reference.expression, graph.closure([target]));
  }
  for (const reference of [...referencesIn(block), ...dependenciesOf(block)]) {
    const target = graph.resolve(node, reference);
    if (target?.resource) waitFor(reference.expression, [target]);
  }
  const lifecycle = block.body.blocks.find(({ type }) => type === 'lifecycle');
  const condition = lifecycle?.body.blocks.find(({ type }) => type === 'precondition' || type === 'postcondition');
  if (condition)
    waitFor(condition, graph.closure(referencesIn(block).flatMap((reference) => graph.resolve(node, reference) ?? [])));
  return waits.filter((wait) => wait !== undefined);
}

/** What the `depends_on` of a module's call makes each data source in it wait for. */
export function waitOfCall(evaluation: Evaluation, node: ModuleNode): PendingWait | undefined {
  const { call, parent } = node;
  const argument = call?.body.attributes.get('depends_on');
  if (!call || !parent || !argument) return undefined;
  const known = evaluation.callWaits;
  if (!known.has(node)) {
    const { graph, dialect } = evaluation;
    const targets = dependenciesOf(call)
      .filter((reference) => dialect.instanceTargetsDefer || !namesModuleInstance(reference, parent))
      .flatMap((reference) => graph.resolve(parent, reference) ?? []);
    known.set(
      node,
      pendingAmong(graph.closure(targets), argument, node.path, (vertex) => evaluation.instancesOf(vertex.node)),
    );
  }
  return known.get(node);
}

function namesModuleInstance({ root, steps }: Reference, { module }: ModuleNode): boolean {
  return root === 'module' && steps.length === 2 && isRepeated(module.calls.get(String(steps[0])));
}

function pendingAmong(
  targets: Iterable<Vertex>,
  at: Span,
  call: Wait['call'],
  modulesOf: (vertex: Vertex) => readonly ModuleInstance[],
): PendingWait | undefined {
  const pending: string[] = [];
  let certain = false;
  for (const vertex of targets) {
    const presence = isManaged(vertex) ? presenceOf(vertex, modulesOf(vertex)) : 'none';
    if (presence === 'none') continue;
    pending.push(vertex.kind === 'unseen' ? vertex.id.replace(/\.\(resources\)$/, '') : vertex.id);
    certain ||= presence === 'certain';
  }
  return pending.length > 0 ? { at, call, pending, certain } : undefined;
}

function presenceOf({ resource }: Vertex, modules: readonly ModuleInstance[]): Presence {
  let presence: Presence = 'none';
  for (const module of modules) {
    const expansion = resource && module.expansion(resource.address, resource.block);
    if (expansion?.repetitions.length === 0) continue;
    const instances = resource ? module.instances(resource) : [];
    const { exists } = module.evaluation.world;
    if (exists && instances.every(exists)) continue;
    // An imported resource has a change pending only if it differs from its configuration.
    const creates = !resource || instances.some(({ isNew }) => isNew);
    if (module.exists && !expansion?.generic && creates) return 'certain';
    presence = 'possible';
  }
  return presence;
}
