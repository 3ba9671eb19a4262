import { referencesIn, textOf } from '../../src/codemod/api.ts';
import { saysNothing } from '../shared/naming.ts';
import type { Entry } from './entries.ts';
import type { Instance } from './instances.ts';
import { constantOf, framesDownTo } from './terms.ts';

/** The key of the nearest module instance around it that has a name. */
export function ownerOf({ frame }: Instance): string | undefined {
  return framesDownTo(frame)
    .map(({ key }) => key && constantOf(key))
    .findLast((key) => typeof key === 'string');
}

/** The name of the nearest call with instances, or else of the host's own call. */
export function callNameOf({ frame }: Instance): string {
  const frames = framesDownTo(frame);
  const place = frames.findLast(({ node }) => node.call?.body.attributes.has('for_each')) ?? frames[0];
  return place?.node.path.at(-1) ?? '';
}

/** The constants on the way to the entry, and what it refers to. */
export function subjectOf(entry: Entry, { cuts, frame }: Instance): string[] {
  const cut = cuts.find(({ node }) => node === entry.cut.node) ?? entry.cut;
  const keys = cuts.flatMap(({ node, isItem }) => {
    const label = node.kind === 'object-item' ? node.key : node;
    return isItem && label.kind === 'literal' ? String(label.value) : [];
  });
  if (cut.node.kind === 'object-item' && cut.node.key.kind === 'literal') return keys;
  const references = referencesIn(frame.host.translate(cut.term) ?? cut.node).filter(({ steps }) => steps.length > 0);
  const reference = references.find(({ root }) => root !== 'var' && root !== 'local') ?? references[0];
  const words = reference?.steps.filter((step) => typeof step === 'string') ?? [];
  const isKeyed = reference && words.length > 2 && textOf(reference.expression).includes('["');
  const name = (isKeyed ? words[1] : words[0]) ?? 'extra';
  return [...keys, saysNothing(name) ? (reference?.root.split('_').at(-1) ?? name) : name];
}

export function nameOf(parts: readonly string[]): string {
  const words = parts
    .join('_')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
  return words
    .filter((word, position) => word !== words[position - 1])
    .join('_')
    .replace(/^(?=\d|$)/, '_');
}
