import type { Attribute, Block, Call, Expression, Literal, Node, ObjectItem } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { traversalOf, unwrap } from '../../hcl/walk.ts';
import type { Changes } from './changes.ts';
import type { Collection } from './collection.ts';
import { expressionOf } from './content.ts';
import { nameOf } from './renaming.ts';
import { membersOf, type Tree } from './tree.ts';

/** A string must match in full. */
type Pattern = string | RegExp;
type NodeOfKind<Kind extends Node['kind']> = Extract<Node, { readonly kind: Kind }>;

/** The half of a collection that finds and reads. It always sees the file as it was, whatever has been edited since. */
export abstract class Selection<N extends Node> {
  /** In source order. */
  readonly nodes: readonly N[];
  /** @internal */
  protected readonly tree: Tree;
  /** @internal */
  protected readonly changes: Changes;

  /** @internal */
  constructor(tree: Tree, changes: Changes, nodes: readonly N[]) {
    this.tree = tree;
    this.changes = changes;
    this.nodes = [...new Set(nodes)].sort((a, b) => a.start - b.start || b.end - a.end);
  }

  /** @internal */
  protected abstract of<Other extends Node>(nodes: readonly Other[]): Collection<Other>;

  get size(): number {
    return this.nodes.length;
  }

  /** Throws unless there is exactly one. */
  get node(): N {
    const [node] = this.nodes;
    if (node && this.size === 1) return node;
    throw new RangeError(`Expected a collection of one node, and this one has ${this.size}`);
  }

  /** At any depth below. */
  find<Kind extends Node['kind']>(kind: Kind): Collection<NodeOfKind<Kind>> {
    return this.of(this.nodes.flatMap((node) => this.tree.below(node))).ofKind(kind);
  }

  blocks(type?: Pattern, ...labels: Pattern[]): Collection<Block> {
    const isWanted = (block: Block): boolean =>
      matches(block.type, type) && labels.every((label, index) => matches(block.labels[index], label));
    return this.of(this.find('block').nodes.filter(isWanted));
  }

  attributes(name?: Pattern): Collection<Attribute> {
    return this.#named(this.find('attribute').nodes, name);
  }

  /** The `key = value` items of objects. */
  items(key?: Pattern): Collection<ObjectItem> {
    return this.#named(this.find('object-item').nodes, key);
  }

  calls(name?: Pattern): Collection<Call> {
    return this.#named([...this.ofKind('call').nodes, ...this.find('call').nodes], name);
  }

  /** With an address such as `var.a`, just that part of each reference that starts with it. Otherwise whole ones. */
  references(address?: Pattern): Collection<Expression> {
    const chains = this.nodes.flatMap((node) => this.tree.referenceChains(node));
    if (typeof address !== 'string') {
      return this.of(chains.flatMap((chain) => chain.slice(-1)).filter((node) => matches(textOf(node), address)));
    }
    const wanted = stepsOf(expressionOf(address));
    if (wanted === undefined) throw new TypeError(`"${address}" is not an address such as var.name`);
    return this.of(chains.flat().filter((node) => stepsOf(node) === wanted));
  }

  /** The attribute or item of this name directly inside. More names go on into nested objects. */
  get(name: Pattern, ...deeper: Pattern[]): Collection<Attribute | ObjectItem> {
    const entries = this.#named(this.members().ofKind('attribute', 'object-item').nodes, name);
    const [next, ...rest] = deeper;
    return next === undefined ? entries : entries.get(next, ...rest);
  }

  /** What is directly inside a file, block, object, tuple or call, or inside an attribute or item that has one as its value. */
  members(): Collection<Node> {
    return this.of(this.nodes.flatMap(membersOf));
  }

  /** The values of attributes and items. */
  value(): Collection<Expression> {
    return this.of(this.ofKind('attribute', 'object-item').nodes.map(({ value }) => value));
  }

  parent(): Collection<Node> {
    return this.of(this.nodes.flatMap((node) => this.tree.above(node).slice(0, 1)));
  }

  /** The nearest node of this kind above each. */
  closest<Kind extends Node['kind']>(kind: Kind, name?: Pattern): Collection<NodeOfKind<Kind>> {
    const isWanted = (node: Node): boolean =>
      node.kind === kind && matches(node.kind === 'block' ? node.type : nameOf(node), name);
    return this.of(this.nodes.flatMap((node) => this.tree.above(node).find(isWanted) ?? [])).ofKind(kind);
  }

  ofKind<Kind extends Node['kind']>(...kinds: Kind[]): Collection<NodeOfKind<Kind>> {
    const nodes: readonly Node[] = this.nodes;
    return this.of(nodes.filter((node): node is NodeOfKind<Kind> => kinds.includes(node.kind as Kind)));
  }

  filter(keeps: (each: Collection<N>, index: number) => unknown): Collection<N> {
    return this.of(this.nodes.filter((node, index) => keeps(this.of([node]), index)));
  }

  /** Empty where there is none. A negative index counts from the end. */
  at(index: number): Collection<N> {
    const node = this.nodes.at(index);
    return this.of(node ? [node] : []);
  }

  map<Result>(convert: (each: Collection<N>, index: number) => Result): Result[] {
    return this.nodes.map((node, index) => convert(this.of([node]), index));
  }

  forEach(visit: (each: Collection<N>, index: number) => unknown): this {
    this.map(visit);
    return this;
  }

  [Symbol.iterator](): Iterator<Collection<N>> {
    return this.map((each) => each).values();
  }

  /** The source text of the first node. */
  text(): string | undefined {
    return this.nodes[0] && textOf(this.nodes[0]);
  }

  /** Of the first node: what `rename` would change. */
  name(): string | undefined {
    return this.nodes[0] && nameOf(this.nodes[0]);
  }

  /** Of the first node, or of its value, if that is a constant string, number, bool or null. */
  literal(): Literal['value'] | undefined {
    const node: Node | undefined = this.nodes[0];
    if (!node || node.kind === 'body' || node.kind === 'block') return undefined;
    const value = unwrap(node.kind === 'attribute' || node.kind === 'object-item' ? node.value : node);
    if (value.kind === 'literal') return value.value;
    const negated = value.kind === 'unary' && value.operator === '-' ? this.of([value.operand]).literal() : undefined;
    return typeof negated === 'number' ? -negated : undefined;
  }

  #named<Other extends Node>(nodes: readonly Other[], name: Pattern | undefined): Collection<Other> {
    return this.of(nodes.filter((node) => matches(nameOf(node), name)));
  }
}

function matches(text: string | undefined, pattern: Pattern | undefined): boolean {
  if (pattern === undefined) return true;
  // Unlike `test`, `search` keeps no position between calls.
  return typeof pattern === 'string' ? text === pattern : text !== undefined && text.search(pattern) !== -1;
}

function stepsOf(expression: Expression | undefined): string | undefined {
  const traversal = expression && traversalOf(expression);
  return traversal && JSON.stringify([traversal.root, ...traversal.steps]);
}
