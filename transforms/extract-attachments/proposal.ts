import {
  addBlockAfter,
  appendItem,
  type Block,
  dependenciesOf,
  type Edit,
  freshName,
  type Graph,
  type ModuleNode,
  modulePrefix,
  type Ordering,
  type Proposal,
  type Resource,
  referencesIn,
  textOf,
} from '../../src/codemod/api.ts';
import type { Attachment } from './attachments.ts';
import { encloses } from './entries.ts';
import type { Instance } from './instances.ts';
import { framesDownTo, type Outputs } from './outputs.ts';
import { providerFor } from './providers.ts';
import { removeEntries } from './removal.ts';
import type { Cut } from './routes.ts';

export interface Extraction {
  readonly host: ModuleNode;
  readonly attachments: readonly Attachment[];
  readonly outputs: Outputs;
  /** All those of the leaves, with the ones that stay. */
  readonly instances: readonly Instance[];
}

/** With `waitsForModule`, the new resources wait for the whole call, for orderings that no output carries. */
export function proposalFor(extraction: Extraction, graph: Graph, waitsForModule: boolean): Proposal | undefined {
  const { host, attachments, outputs } = extraction;
  const removal = removeEntries([...new Set(attachments.map(({ entry }) => entry))], host.module);
  const edits = [...removal.edits];
  const notes: string[] = [];
  const taken = new Set(host.module.resources.keys());
  const byCall = new Map<Block, Map<string, string>>();
  for (const attachment of attachments) {
    const { entry, instance, argument, body } = attachment;
    const { type } = instance.leaf.resource;
    const call = framesDownTo(instance.frame)[0]?.node.call;
    const provider = call && providerFor(instance.leaf, host, call);
    if (!call || !provider || call.source.path.endsWith('.json')) return undefined;
    const name = freshName(attachment.name, (wanted) => taken.has(`${type}.${wanted}`));
    const waits = waitsForModule
      ? [`module.${call.labels[0]}`]
      : dependenciesOf(call).map(({ expression }) => textOf(expression));
    const sections = [
      [argument, provider.name && `provider = ${provider.name}`].filter(Boolean).join('\n'),
      body,
      waits.length > 0 ? `depends_on = [${waits.join(', ')}]` : '',
    ];
    const comments = (removal.comments.get(entry) ?? []).filter((comment) => !body.includes(comment));
    const block = [...comments, `resource "${type}" "${name}" {`, sections.filter(Boolean).join('\n\n'), '}'].join(
      '\n',
    );
    taken.add(`${type}.${name}`);
    byCall.set(call, (byCall.get(call) ?? new Map()).set(`${type}.${name}`, block));
    edits.push(...provider.edits, ...outputs.editsFor(block));
    notes.push(...notesOn(attachment, `${type}.${name}`));
  }
  for (const [call, blocks] of byCall) {
    edits.push(
      ...addBlockAfter(lastBeside(call, host), [...blocks.values()].join('\n\n')),
      ...keepWaiting(host, call, [...blocks.keys()]),
    );
  }
  const addresses = [...byCall.values()].flatMap((blocks) => [...blocks.keys()]);
  const [first] = addresses;
  const what = addresses.length > 1 ? `${first} and ${addresses.length - 1} more` : first;
  return {
    title: `attach outside the module, as ${what}`,
    edits,
    notes,
    releases: releasedBy(extraction, graph),
  };
}

function readsOutputs(block: Block, call: Block): boolean {
  const waits = block.body.attributes.get('depends_on');
  return referencesIn(block).some(
    ({ root, steps, expression }) =>
      root === 'module' && steps[0] === call.labels[0] && !(waits && encloses(waits, expression)),
  );
}

/** The call, or the last of the resources directly after it that use its outputs, so that new ones go below those. */
function lastBeside(call: Block, { module }: ModuleNode): Block {
  const blocks = module.files.find(({ source }) => source === call.source)?.body.blocks ?? [];
  let last = call;
  for (const block of blocks.filter(({ start }) => start > call.start)) {
    if (block.type !== 'resource' || !readsOutputs(block, call)) break;
    last = block;
  }
  return last;
}

/** What waited for the whole call waited for the attachments in it. */
function keepWaiting({ module }: ModuleNode, call: Block, addresses: readonly string[]): Edit[] {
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

function notesOn({ isEnumerated, positional, mayMeetEmpty }: Attachment, address: string): string[] {
  return [
    ...(isEnumerated
      ? [
          `${address} names what it applies to. A group or target that you add to the call later does not inherit it: attach it there too.`,
        ]
      : []),
    ...positional.map(
      (list) =>
        `${address} is keyed by position in ${list}. Add new entries at the end, or the later ones are replaced.`,
    ),
    ...(mayMeetEmpty ? [`Unlike the module, ${address} does not skip an empty string.`] : []),
  ];
}

/**
 * The module no longer waits for what the entries come from, nor does anything wait for the instances that left it.
 * Those no longer wait for the other entries of their old block.
 */
function releasedBy({ host, attachments, instances }: Extraction, graph: Graph): (ordering: Ordering) => boolean {
  const upstreamOf = (cuts: readonly (Cut | undefined)[]): Set<string> => {
    const nodes = cuts.flatMap((cut) => (cut ? [cut.node, cut.term.frame.host.translate(cut.term) ?? cut.node] : []));
    const sources = nodes.flatMap(referencesIn).flatMap((reference) => graph.resolve(host, reference) ?? []);
    return new Set([...graph.closure(sources)].map(({ id }) => id));
  };
  const extracted = upstreamOf(attachments.flatMap(({ entry }) => [entry.cut, entry.reference]));
  const siblings = upstreamOf(instances.map(({ cuts }) => cuts.at(-1)));
  const leaves = new Set(attachments.map(({ instance: { leaf } }) => modulePrefix(leaf.node) + leaf.resource.address));
  return ({ waiter, target }) =>
    extracted.has(target) || leaves.has(target) || (leaves.has(waiter) && siblings.has(target));
}
