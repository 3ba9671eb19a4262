// What replacing a `depends_on` does to data sources under other inputs or other callers, which the proof does not see.
import {
  type Block,
  type Context,
  dependenciesOf,
  type Graph,
  isManaged,
  type ModuleNode,
  type Reference,
  referencesIn,
  type Vertex,
} from '../../src/codemod/api.ts';
import { placesOf } from '../shared/reading/first-plans.ts';
import { dataSourcesIn, isRisky } from './data-sources.ts';
import { listed } from './listed.ts';
import { hasInstances } from './order.ts';

/** For a call that no longer defers its data sources: those that may need the dependency, and are switched off today. */
export function notesOnDormantReads(node: ModuleNode, targets: readonly string[], context: Context): string[] {
  const dormant = dataSourcesIn(node, context)
    .filter((vertex) => !hasInstances(vertex, context) && isRisky(vertex, context))
    .map(({ id }) => id);
  return dormant.length > 0 ? [`If switched on, ${listed(dormant)} may be read before ${listed(targets)}.`] : [];
}

/**
 * A variable waits for the `count` and `for_each` of the calls around it, so a data source that names it in `depends_on`
 * is deferred by those too, for any caller. `holders` are the modules in which data sources come to wait in that way.
 */
export function assumptionOnDeferrals(holders: Iterable<ModuleNode>, context: Context): string | undefined {
  const places = [...holders].flatMap(({ module }) => placesOf(module, context));
  const repeaters = places.flatMap(({ node, evaluation }) => repeatersOf(node, evaluation.graph));
  const wait = 'it does no harm if the data sources that now wait for the variable are read during apply whenever';
  if (repeaters.length > 0)
    return `${wait} ${listed([...new Set(repeaters)])} changes, since the count or for_each of a call uses that`;
  const isPublished = places.some(({ evaluation }) => evaluation.root.kind === 'library');
  return isPublished ? `${wait} a resource changes that a caller's count or for_each uses` : undefined;
}

const rememberedRepeaters = new WeakMap<ModuleNode, readonly string[]>();

/** The fix for each caller of a module asks about all the others. */
function repeatersOf(node: ModuleNode, graph: Graph): readonly string[] {
  const ids = rememberedRepeaters.get(node) ?? repeatedBy(node, graph).map(({ id }) => id);
  rememberedRepeaters.set(node, ids);
  return ids;
}

/** The resources that a module waits for only because of how the calls around it repeat. */
function repeatedBy(node: ModuleNode, graph: Graph): Vertex[] {
  const namedByCalls = ({ parent, call }: ModuleNode, namesIn: (call: Block) => readonly Reference[]): Vertex[] =>
    parent && call
      ? [...namesIn(call).flatMap((name) => graph.resolve(parent, name) ?? []), ...namedByCalls(parent, namesIn)]
      : [];
  // Few calls repeat by a resource, and all that a `depends_on` waits for can be most of a root.
  const repeaters = [...graph.closure(namedByCalls(node, referencesInRepetition))].filter(isManaged);
  const deferring = graph.closure(repeaters.length > 0 ? namedByCalls(node, dependenciesOf) : []);
  return repeaters.filter((each) => !deferring.has(each));
}

function referencesInRepetition({ body }: Block): Reference[] {
  const repetition = body.attributes.get('count') ?? body.attributes.get('for_each');
  return [...(repetition ? [repetition] : []), ...body.blocks].flatMap(referencesIn);
}
