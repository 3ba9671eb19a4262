import {
  type Context,
  type Expression,
  holdsUnknown,
  isEditable,
  type Module,
  type ModuleInstance,
  type ModuleNode,
  type Node,
  type Plan,
  referencesIn,
  type Value,
  type Vertex,
  valueAt,
} from '../../../src/codemod/api.ts';
import { Memo } from '../memo.ts';
import { parsed } from '../text.ts';
import { EVERY, type Key } from './paths.ts';
import { sourcesOf, type ValueSource } from './sources.ts';
import { startOf, whole } from './subjects.ts';
import { verticesReadBy } from './vertices.ts';

interface Place {
  readonly node: ModuleNode;
  /** The first plan of its root. */
  readonly evaluation: Plan['evaluation'];
  readonly instances: readonly ModuleInstance[];
  readonly isOff: boolean;
}

// The search for each fix to a shared module asks about all its callers, most of whose plans stay as they are.
const placesByPlan = new Memo<Plan, readonly Place[]>();
const placesByContext = new Memo<Context, readonly Place[]>();
const instancesByContext = new Memo<Context, readonly ModuleInstance[]>();

/** The instances of a module's code in the root at hand. */
export function instancesHere({ dir }: Module, context: Context): ModuleInstance[] {
  return placesIn(context.plan, dir).flatMap(({ instances }) => instances);
}

/** The same under whichever root, which plans them all. For all that call it, see `placesOf`. */
export function instancesOf(module: Module, context: Context): readonly ModuleInstance[] {
  return instancesByContext.get(context, module.dir, () =>
    placesOf(module, context).flatMap(({ instances }) => instances),
  );
}

/** Each place of a module in the tree of any root. One that is off has no instance, and other inputs may give it one. */
export function placesOf(module: Module, context: Context): readonly Place[] {
  const { dir } = module;
  return placesByContext.get(context, dir, () => plansOf(module, context).flatMap((plan) => placesIn(plan, dir)));
}

/** The variables, locals, outputs and resources that some code of a module takes its values from, for any inputs. */
export function namesBehind(code: readonly Node[], { node, evaluation: { graph } }: Place): Vertex[] {
  const reached = new Set(verticesReadBy(code, node, graph));
  for (const vertex of reached) {
    // What a resource or a call only waits for is no part of a value.
    if (!vertex.resource && vertex.kind !== 'start') for (const earlier of graph.edges(vertex)) reached.add(earlier);
  }
  return [...reached];
}

/** Code that cannot be edited matters only in the root at hand. */
function plansOf({ dir, files }: Module, context: Context): Plan[] {
  const others = files.some(({ body }) => isEditable(body, context)) ? context.plansUsing(dir) : [];
  return [...new Set([context.plan, ...others])];
}

function nodesAt(dir: string, node: ModuleNode): ModuleNode[] {
  return node.module.dir === dir ? [node] : [...node.children.values()].flatMap((child) => nodesAt(dir, child));
}

function placesIn(plan: Plan, dir: string): readonly Place[] {
  const { evaluation } = plan;
  return placesByPlan.get(plan, dir, () =>
    nodesAt(dir, evaluation.root.tree).map((node) => {
      const instances = evaluation.instancesOf(node);
      return { node, evaluation, instances, isOff: instances.length === 0 };
    }),
  );
}

function valuesIn(instances: readonly ModuleInstance[], expression: Expression): Value[] {
  return instances.flatMap(({ scope }) => valueAt(expression, scope) ?? []);
}

/** The values of an expression that needs no loop's variables, wherever it has one. */
export function valuesOf(expression: Expression, node: ModuleNode, context: Context): Value[] {
  return valuesIn(instancesOf(node.module, context), expression);
}

/** Whether Terraform has all of the value on a first plan, for each caller in sight and each setting of a switch. */
export function isKnown(expression: Expression, node: ModuleNode, context: Context): boolean {
  const isComputed = (source: ValueSource): boolean =>
    source.kind === 'resource' && source.resource.mode === 'managed' && source.fact?.whenUnset === 'computed';
  const paths: Key[][] = [[], [EVERY]];
  if (paths.some((path) => sourcesOf({ expression, path, node }, context).some(isComputed))) return false;
  // The root at hand often settles it, which spares planning every other caller of a shared module.
  if (valuesIn(instancesHere(node.module, context), expression).some(holdsUnknown)) return false;
  // Outside its loop, an element is an error, which a `try` would hide.
  const readsElement = referencesIn(expression).some(
    (each) => startOf(whole(each.expression, node)).kind === 'element',
  );
  const values = readsElement ? [] : valuesOf(expression, node, context);
  if (values.length > 0) return !values.some(holdsUnknown);
  const isKnownSource = (source: ValueSource): boolean => {
    if (source.kind === 'expression') return isKnown(source.expression, source.node, context);
    if (source.kind === 'variable') return isKnown(parsed(`var.${source.name}`), source.node, context);
    return source.kind === 'key' || source.kind === 'missing';
  };
  return referencesIn(expression).every((reference) => {
    if (reference.root === 'count') return true;
    const start = startOf(whole(reference.expression, node));
    if (start.kind === 'element' && isKnown(start.collection, node, context)) return true;
    const direct = valuesOf(reference.expression, node, context);
    return direct.length > 0
      ? !direct.some(holdsUnknown)
      : sourcesOf(whole(reference.expression, node), context).every(isKnownSource);
  });
}
