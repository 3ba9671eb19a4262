import { quote, referencesIn, type Scope, textOf } from '../../src/codemod/api.ts';
import { translateBody } from './body.ts';
import { type Entry, encloses } from './entries.ts';
import type { Instance } from './instances.ts';
import { framesDownTo } from './outputs.ts';
import { type Repetition, repetitionOf } from './repetition.ts';
import { constantOf } from './terms.ts';

/** A resource block that takes over some of an entry's instances. */
export interface Attachment extends Repetition {
  readonly entry: Entry;
  readonly instance: Instance;
  /** The name that it would like. */
  readonly name: string;
  /** It names items that the entry used to reach without naming them, as a default reaches each group. */
  readonly isEnumerated: boolean;
  /** It takes a wrapper's variable, in which the module would have skipped an empty string. */
  readonly mayMeetEmpty: boolean;
}

/** Undefined if one of the entry's instances cannot be written in the host. */
export function attachmentsFor(entry: Entry, scopes: readonly Scope[]): Attachment[] | undefined {
  const alike = new Map<string, Attachment[]>();
  for (const instance of entry.instances) {
    const body = translateBody(instance.leaf.resource.block, instance.frame, entry.cut.node);
    if (body === undefined || instance.clauses.some(({ kind }) => kind === 'out-of-reach')) return undefined;
    const repetition = repetitionOf(instance.clauses, body, scopes);
    const name = nameOf([ownerOf(instance) ?? placeOf(instance), ...subjectOf(entry, instance)]);
    const isPassedIn =
      instance.frame.host.node.parent !== undefined && referencesIn(entry.cut.node).some(({ root }) => root === 'var');
    const mayMeetEmpty = isPassedIn && instance.isCompacted;
    const attachment = {
      ...repetition,
      entry,
      instance,
      name,
      mayMeetEmpty,
      isEnumerated: isEnumerated(entry, instance),
    };
    const { node, resource } = instance.leaf;
    const code = repetition.guard === undefined ? body : forEachOwner(attachment);
    const likeness = JSON.stringify([node.path, resource.address, repetition.argument, code]);
    alike.set(likeness, [...(alike.get(likeness) ?? []), attachment]);
  }
  return [...alike.values()].flatMap((group) => {
    const [first] = group;
    const owners = [...new Set(group.flatMap(({ instance }) => ownerOf(instance) ?? []))];
    if (first?.guard === undefined || owners.length < 2) return first ?? [];
    const name = nameOf([placeOf(first.instance), ...subjectOf(entry, first.instance)]);
    const keys = `toset([${owners.map(quote).join(', ')}])`;
    const argument = `for_each = ${first.guard ? `${first.guard} ? ${keys} : []` : keys}`;
    return { ...first, name, argument, body: forEachOwner(first) };
  });
}

/** The key of the nearest module instance around it that has a name. */
function ownerOf({ frame }: Instance): string | undefined {
  return framesDownTo(frame)
    .map(({ key }) => key && constantOf(key))
    .findLast((key) => typeof key === 'string');
}

/** The name of the nearest call with instances, or else of the host's own call. */
function placeOf({ frame }: Instance): string {
  const frames = framesDownTo(frame);
  const place = frames.findLast(({ node }) => node.call?.body.attributes.has('for_each')) ?? frames[0];
  return place?.node.path.at(-1) ?? '';
}

function forEachOwner({ body, instance }: Attachment): string {
  const owner = ownerOf(instance);
  return owner === undefined ? body : body.replaceAll(`[${quote(owner)}]`, '[each.key]');
}

const SAYS_NOTHING = new Set(['this', 'main', 'default']);

/** The constants on the way to the entry, and what it refers to. */
function subjectOf(entry: Entry, { cuts, frame }: Instance): string[] {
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
  return [...keys, SAYS_NOTHING.has(name) ? (reference?.root.split('_').at(-1) ?? name) : name];
}

function nameOf(parts: readonly string[]): string {
  const words = parts
    .join('_')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
  return words
    .filter((word, position) => word !== words[position - 1])
    .join('_')
    .replace(/^(?=\d|$)/, '_');
}

function isEnumerated(entry: Entry, { owners, cuts }: Instance): boolean {
  const items = [...owners, ...cuts.filter(({ isItem, node }) => isItem && node !== entry.cut.node)];
  return items.some((item) => !cuts.some(({ node }) => node !== item.node && encloses(item.node, node)));
}
