import {
  elementsOf,
  type Finding,
  holdsUnknown,
  isMapping,
  isSequence,
  type Module,
  originsOf,
  referencesIn,
  type Scope,
  textOf,
  traversalOf,
  unfold,
  unknownsIn,
  type Value,
} from '../../src/codemod/api.ts';
import { encloses } from '../shared/syntax.ts';
import type { Instance, Leaf } from './instances.ts';
import { type Cut, valuesUnder } from './routes.ts';

/** A piece of the host's code that brings apply-time values to a leaf, with all the instances that it drives. */
export interface Entry {
  readonly cut: Cut;
  readonly instances: readonly Instance[];
  /** What stands in its place afterwards, unless it is an item. */
  readonly remainder: string;
  /** Set where it stays in a local that other code reads, and only the reference to that local is replaced. */
  readonly reference: Cut | undefined;
  readonly takesConstants: boolean;
}

/** The entries that a finding hangs on. `all` has the instances of its leaf, and of the others that may share an entry. */
export function entriesBehind(
  finding: Finding,
  leaf: Leaf,
  all: readonly Instance[],
  scopes: readonly Scope[],
  module: Module,
): Entry[] {
  const causes = new Set(originsOf(finding).map(({ subject }) => subject));
  const isCause = (value: Value): boolean =>
    unknownsIn(value).some(({ trace }) => unfold(trace).some(({ origin }) => origin && causes.has(origin.subject)));
  const chosen = new Map<Cut['node'], { cut: Cut; values: Value[] }>();
  for (const { cuts, clauses, frame } of all.filter((instance) => instance.leaf === leaf)) {
    for (const cut of cuts.toReversed()) {
      const isInnermost = cut === cuts.at(-1);
      if (!isInnermost && !cut.isItem) continue;
      const values = valuesUnder(frame.host.translate(cut.term), clauses.slice(0, cut.depth), scopes);
      // An outer item counts only for itself, and not for the collections in it, which have items of their own.
      const own = isInnermost
        ? values
        : values.flatMap((value) => (cut.node.kind === 'object-item' && isSequence(value) ? value.items : value));
      if (!own.some((value) => isCause(value) && (isInnermost || value.kind === 'unknown'))) continue;
      chosen.set(cut.node, { cut, values });
      break;
    }
  }
  const outermost = [...chosen.values()].filter(
    ({ cut }) => ![...chosen.keys()].some((node) => node !== cut.node && encloses(node, cut.node)),
  );
  const moving = new Set<Instance>();
  const entries = outermost.map(({ cut, values }) => {
    const instances = all.filter((instance) => !moving.has(instance) && passes(instance, cut));
    for (const instance of instances) moving.add(instance);
    const elements = cut.isItem
      ? []
      : values.flatMap((value) => (isSequence(value) || isMapping(value) ? elementsOf(value) : []));
    const isMap = values.some(isMapping) || (cut.node.kind === 'for' && cut.node.key);
    const remainder = cut.isOptionalText ? '""' : isMap ? '{}' : '[]';
    return { cut, instances, remainder, reference: undefined, takesConstants: !elements.every(holdsUnknown) };
  });
  return entries.flatMap((entry) => besideSharedLocal(entry, all, moving, module) ?? entry);
}

const passes = ({ cuts }: Instance, { node }: Cut): boolean => cuts.some((cut) => cut.node === node);

/** A local that other code reads must keep its value, so the call gets the items that stay, written out. */
function besideSharedLocal(
  entry: Entry,
  all: readonly Instance[],
  moving: ReadonlySet<Instance>,
  module: Module,
): Entry[] | undefined {
  const followed = new Set(all.flatMap(({ cuts }) => cuts.map(({ node }) => node)));
  const others = module.files
    .flatMap(({ body }) => referencesIn(body))
    .filter(({ root, expression }) => root === 'local' && !followed.has(expression));
  const isShared = ({ node, isItem }: Cut): boolean => {
    const { root, steps = [] } = (node.kind !== 'object-item' && !isItem && traversalOf(node)) || {};
    return (
      root === 'local' &&
      others.some((other) => steps.every((step, position) => (other.steps[position] ?? step) === step))
    );
  };
  const references = new Map<Cut['node'], Cut>();
  for (const { cuts } of entry.instances) {
    const reference = cuts
      .slice(
        0,
        cuts.findIndex(({ node }) => node === entry.cut.node),
      )
      .find(isShared);
    if (!reference) return undefined;
    references.set(reference.node, reference);
  }
  const entries: Entry[] = [];
  for (const reference of references.values()) {
    const staying = all
      .filter((instance) => passes(instance, reference) && !moving.has(instance))
      .map(({ cuts }) => cuts.at(-1));
    const items = staying.flatMap((cut) => (cut?.isItem && cut.depth === reference.depth ? cut.node : []));
    if (items.length < staying.length) return undefined;
    const texts = [...new Set(items)].map(textOf);
    const isMap = entry.cut.node.kind === 'object-item' || entry.remainder === '{}';
    const remainder = !isMap ? `[${texts.join(', ')}]` : texts.length > 0 ? `{\n${texts.join('\n')}\n}` : '{}';
    entries.push({
      ...entry,
      reference,
      remainder,
      instances: entry.instances.filter((instance) => passes(instance, reference)),
    });
  }
  return entries;
}
