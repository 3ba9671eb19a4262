import {
  type Call,
  commentsOf,
  commentsWithin,
  type Edit,
  type Expression,
  type Module,
  type Node,
  type ObjectExpression,
  type ObjectItem,
  remove,
  removeItems,
  replace,
  type Tuple,
} from '../../src/codemod/api.ts';
import { nodesAround } from '../shared/surroundings.ts';
import { encloses } from '../shared/syntax.ts';
import type { Entry } from './entries.ts';

type Container = Tuple | ObjectExpression | Call;
type Piece = Expression | ObjectItem;

interface Removal {
  readonly edits: readonly Edit[];
  /** The comments that go with each entry. */
  readonly comments: ReadonlyMap<Entry, readonly string[]>;
}

const JOINS = new Set(['concat', 'merge', 'setunion']);

/** Takes entries out of the code. An argument that is emptied stays, since it may override a default. */
export function removeEntries(entries: readonly Entry[], module: Module): Removal {
  const ancestors = (node: Node): Node[] => nodesAround(node, module);
  const items = new Set<Piece>();
  const replaced = new Map<Piece, string>();
  for (const { cut, reference, remainder } of entries) {
    if (cut.isItem && !reference) items.add(cut.node);
    else replaced.set((reference ?? cut).node, remainder);
  }
  const isEmpty = (node: Piece): boolean => {
    if (node.kind === 'tuple' || node.kind === 'object') return node.items.every((item) => items.has(item));
    if (node.kind === 'parentheses') return isEmpty(node.inner);
    if (node.kind === 'conditional') return isEmpty(node.whenTrue) && isEmpty(node.whenFalse);
    return replaced.get(node) === '[]' || replaced.get(node) === '{}';
  };
  // What is left around an entry goes too if it says nothing any more, as in `concat(a, var.b ? [] : [])`.
  for (const node of [...items, ...replaced.keys()]) {
    let inner: Piece = node;
    for (const outer of ancestors(node)) {
      if (joinsCollections(outer, ancestors(outer)[0]) && isEmpty(inner)) items.add(inner);
      if (!['tuple', 'object', 'parentheses', 'conditional'].includes(outer.kind) || !isPiece(outer) || !isEmpty(outer))
        break;
      if (outer.kind === 'conditional') replaced.set(outer, emptyLike(outer, replaced));
      inner = outer;
    }
  }

  const containers = new Map<Container, Piece[]>();
  for (const item of items) {
    const [container] = ancestors(item);
    if (container?.kind === 'tuple' || container?.kind === 'object' || container?.kind === 'call')
      containers.set(container, [...(containers.get(container) ?? []), item]);
  }
  for (const [container, removed] of containers) {
    const [first] = removed;
    if (container.kind === 'call' && first && removed.length === container.args.length)
      replaced.set(container, emptyLike(first, replaced));
  }
  const gone = [...items, ...replaced.keys()];
  const outermost = gone.filter((node) => !gone.some((other) => other !== node && encloses(other, node)));
  const edits = [
    ...[...replaced].flatMap(([node, text]) =>
      outermost.includes(node) && !items.has(node) ? replace(node, text) : [],
    ),
    ...[...containers].flatMap(([container, removed]) =>
      removed.some((item) => outermost.includes(item)) ? withoutItems(container, removed) : [],
    ),
  ];
  return { edits, comments: shareComments(entries, outermost, items) };
}

function joinsCollections(node: Node, parent: Node | undefined): boolean {
  if (node.kind === 'tuple') return parent?.kind === 'call' && parent.name === 'flatten';
  return node.kind === 'call' && JOINS.has(node.name) && !node.expandsLast;
}

const isPiece = (node: Node): node is Piece =>
  node.kind !== 'body' && node.kind !== 'block' && node.kind !== 'attribute';

function emptyLike(node: Piece, replaced: ReadonlyMap<Piece, string>): string {
  if (node.kind === 'conditional') return emptyLike(node.whenTrue, replaced);
  if (node.kind === 'parentheses') return emptyLike(node.inner, replaced);
  return replaced.get(node) ?? (node.kind === 'object' ? '{}' : '[]');
}

function withoutItems(container: Container, removed: readonly Piece[]): Edit[] {
  const [kept, ...others] =
    container.kind === 'call' && container.name !== 'setunion'
      ? container.args.filter((part) => !removed.includes(part))
      : [];
  if (!kept || others.length > 0 || commentsWithin(container).length > commentsWithin(kept).length)
    return removeItems(container, removed);
  const { source, start, end } = container;
  return [remove({ source, start, end: kept.start }), remove({ source, start: kept.end, end })];
}

function shareComments(
  entries: readonly Entry[],
  removed: readonly Piece[],
  items: ReadonlySet<Piece>,
): Map<Entry, string[]> {
  const commentsOn = (node: Piece): string[] => {
    const { leading = [], trailing } = items.has(node) ? commentsOf(node) : {};
    return [...leading, ...commentsWithin(node), ...(trailing ? [trailing] : [])];
  };
  const comments = new Map(entries.map((entry) => [entry, entry.reference ? [] : commentsOn(entry.cut.node)]));
  for (const node of removed) {
    const inside = [...comments].filter(([{ cut }]) => encloses(node, cut.node)).map(([, own]) => own);
    inside[0]?.unshift(...commentsOn(node).filter((comment) => !inside.flat().includes(comment)));
  }
  return comments;
}
