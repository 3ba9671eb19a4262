import {
  appendItem,
  type Block,
  dependenciesOf,
  type Edit,
  type Graph,
  type ModuleNode,
  modulePrefix,
  type Ordering,
  type Resource,
  referencesIn,
  textOf,
} from '../../src/codemod/api.ts';
import { verticesReadBy } from '../shared/reading/vertices.ts';
import { encloses } from '../shared/syntax.ts';
import type { Extraction } from './extraction.ts';
import type { Cut } from './routes.ts';

/** What waited for the whole call waited for the attachments in it. */
export function keepWaiting({ module }: ModuleNode, call: Block, addresses: readonly string[]): Edit[] {
  const types = new Set(addresses.map((address) => address.split('.')[0]));
  const isAttachment = ({ type, block }: Resource): boolean => types.has(type) && readsOutputs(block, call);
  const resources = [...module.resources.values()]
    .filter((resource) => !isAttachment(resource))
    .map(({ block }) => block);
  return [...resources, ...module.calls.values(), ...module.outputs.values()].flatMap((block) => {
    const list = block.body.attributes.get('depends_on')?.value;
    const waits = dependenciesOf(block).some(
      ({ root, steps }) => root === 'module' && steps.length === 1 && steps[0] === call.labels[0],
    );
    if (!waits || list?.kind !== 'tuple' || list.source.path.endsWith('.json')) return [];
    return appendItem(list, addresses.join(textOf(list).includes('\n') ? ',\n' : ', '));
  });
}

/**
 * The module no longer waits for what the entries come from, nor does anything wait for the instances that left it.
 * Those no longer wait for the other entries of their old block.
 */
export function releasedBy(
  { host, attachments, instances }: Extraction,
  graph: Graph,
): (ordering: Ordering) => boolean {
  const upstreamOf = (cuts: readonly (Cut | undefined)[]): Set<string> => {
    const nodes = cuts.flatMap((cut) => (cut ? [cut.node, cut.term.frame.host.translate(cut.term) ?? cut.node] : []));
    const sources = verticesReadBy(nodes, host, graph);
    return new Set([...graph.closure(sources)].map(({ id }) => id));
  };
  const extracted = upstreamOf(attachments.flatMap(({ entry }) => [entry.cut, entry.reference]));
  const siblings = upstreamOf(instances.map(({ cuts }) => cuts.at(-1)));
  const leaves = new Set(attachments.map(({ instance: { leaf } }) => modulePrefix(leaf.node) + leaf.resource.address));
  return ({ waiter, target }) =>
    extracted.has(target) || leaves.has(target) || (leaves.has(waiter) && siblings.has(target));
}

export function readsOutputs(block: Block, call: Block): boolean {
  const waits = block.body.attributes.get('depends_on');
  return referencesIn(block).some(
    ({ root, steps, expression }) =>
      root === 'module' && steps[0] === call.labels[0] && !(waits && encloses(waits, expression)),
  );
}
