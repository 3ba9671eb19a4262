import {
  addBlockAfter,
  type Block,
  dependenciesOf,
  freshName,
  type Graph,
  type ModuleNode,
  type Proposal,
  textOf,
} from '../../src/codemod/api.ts';
import type { Attachment } from './attachments.ts';
import type { Extraction } from './extraction.ts';
import { keepWaiting, readsOutputs, releasedBy } from './orderings.ts';
import { providerFor } from './providers.ts';
import { removeEntries } from './removal.ts';
import { framesDownTo } from './terms.ts';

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

function notesOn({ isEnumerated, positional, mayMeetEmpty, mayMeetDuplicates }: Attachment, address: string): string[] {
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
    ...(mayMeetDuplicates
      ? [`Unlike the module, ${address} repeats a value that is given twice, or that the module adds itself.`]
      : []),
  ];
}
