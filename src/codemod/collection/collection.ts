import type { Body, Expression, Node } from '../../hcl/ast.ts';
import type { Container } from '../../hcl/edit-items.ts';
import type { Edit } from '../../hcl/edits.ts';
import { rewrite } from '../../hcl/layout.ts';
import { objectKey } from '../../hcl/quote.ts';
import { Code, type Content } from './code.ts';
import { codeOf, entryOf, nodeOf } from './content.ts';
import { Printer } from './printer.ts';
import { nameOf, relabelling, renaming, validName } from './renaming.ts';
import { Selection } from './selection.ts';
import { containerOf, membersOf } from './tree.ts';

/** One value for all the nodes, or a function of each. Where that gives undefined, the node is passed over. */
type ForEach<N extends Node, Value> = Value | ((each: Collection<N>, index: number) => Value | undefined);

/** Some nodes of one file. Edits are gathered, for all the collections of that file, until `toSource`. */
export class Collection<N extends Node = Node> extends Selection<N> {
  /** @internal */
  protected of<Other extends Node>(nodes: readonly Other[]): Collection<Other> {
    return new Collection(this.tree, this.changes, nodes);
  }

  replaceWith(content: ForEach<N, Content>): this {
    return this.#each(content, (node, each) => {
      if (node.kind === 'body') throw new TypeError('To replace a whole file, return its new text');
      const isStatement = node.kind === 'attribute' || node.kind === 'block' || node.kind === 'object-item';
      this.changes.replace(node, isStatement ? statementOf(each) : codeOf(each));
    });
  }

  /** For blocks, attributes, items and arguments. The comments directly above and after each go with it. */
  remove({ keepComments = false }: { readonly keepComments?: boolean } = {}): this {
    for (const node of this.nodes) {
      this.#holderOf(node, 'removed');
      this.changes.removed.set(node, { keepComments });
    }
    return this;
  }

  /** Changes that one name, and no reference to it. */
  rename(name: ForEach<N, string>): this {
    return this.#each(name, (node, each) => {
      this.changes.renamings.set(node, { name: each, edit: renaming(node, each) });
    });
  }

  /** Gives blocks these labels in place of all that they have. */
  relabel(labels: ForEach<N, readonly string[]>): this {
    return this.#each(labels, (node, each) => {
      if (node.kind !== 'block') throw new TypeError(`A node of the kind "${node.kind}" has no labels`);
      this.changes.renamings.set(node, { name: each.at(-1), edit: relabelling(node, each) });
    });
  }

  insertBefore(content: ForEach<N, Content>): this {
    return this.#each(content, (node, each) => this.#insert(this.#holderOf(node, 'inserted at'), each, node, 'before'));
  }

  insertAfter(content: ForEach<N, Content>): this {
    return this.#each(content, (node, each) => this.#insert(this.#holderOf(node, 'inserted at'), each, node, 'after'));
  }

  /** Adds a last member to whatever `members` would look into. */
  append(content: ForEach<N, Content>): this {
    return this.#each(content, (node, each) => {
      const container = containerOf(node);
      if (!container) throw new TypeError('Only a file, block, object, tuple or call can be appended to');
      this.#insert(container, each);
    });
  }

  /** Gives an attribute of a block, or an item of an object, this value. One that is missing is added. */
  set(name: string, content: ForEach<N, Content>): this {
    const { changes } = this;
    return this.#each(content, (node, each) => {
      const container = containerOf(node);
      if (container?.kind !== 'body' && container?.kind !== 'object') {
        throw new TypeError(`"${name}" can be set only in a file, a block or an object`);
      }
      const existing = this.of(membersOf(container))
        .ofKind('attribute', 'object-item')
        .nodes.find(
          (entry) => !changes.removed.has(entry) && (changes.renamings.get(entry)?.name ?? nameOf(entry)) === name,
        );
      const code = entryOf(container.kind === 'body' ? validName(name) : objectKey(name), codeOf(each));
      const added = changes.insertions.get(container)?.find((insertion) => insertion.name === name);
      if (existing) changes.replace(existing.value, codeOf(each));
      else if (added) added.code = code;
      else changes.insert(container, { code, name });
    });
  }

  /** Turns tuples into objects. The items stay where they are, with their comments. */
  toObject(keyOf: (item: Collection<Expression>, index: number) => Content): this {
    for (const node of this.nodes) {
      const tuple = containerOf(node);
      if (tuple?.kind !== 'tuple') throw new TypeError('Only a tuple can become an object');
      const keys = this.of(tuple.items).map(keyOf);
      const texts = keys.map((key) => (typeof key === 'string' ? key : codeOf(key)));
      this.changes.keys.set(tuple, texts);
    }
    return this;
  }

  /** All the edits of the file so far, as a proposal takes them. */
  edits(): Edit[] {
    return new Printer(this.tree, this.changes).edits();
  }

  /** The whole file, with the new code laid out as `terraform fmt` would. */
  toSource(): string {
    return rewrite(this.tree.root.source, this.edits());
  }

  #each<Value>(given: ForEach<N, Value>, apply: (node: Node, value: Value) => void): this {
    if (given === undefined) throw new TypeError('undefined cannot be written as HCL');
    const valueFor =
      typeof given === 'function' ? (given as (each: Collection<N>, index: number) => Value) : () => given;
    return this.forEach((each, index) => {
      const value = valueFor(each, index) as Value | undefined;
      if (value !== undefined) apply(each.node, value);
    });
  }

  #holderOf(node: Node, action: string): Body | Container {
    const parent = this.tree.parentOf(node);
    const holder = parent && containerOf(parent);
    if (holder && holder === parent) return holder;
    throw new TypeError(
      `Only a block, an attribute, an item or an argument can be ${action}, and not a "${node.kind}" here`,
    );
  }

  #insert(container: Body | Container, content: Content, anchor?: Node, side?: 'before' | 'after'): void {
    const isLast = !anchor || (side === 'after' && anchor === membersOf(container).at(-1));
    if (container.kind === 'call' && container.expandsLast && isLast) {
      throw new TypeError('No argument can follow one with "..."');
    }
    const code = container.kind === 'body' || container.kind === 'object' ? statementOf(content) : codeOf(content);
    this.changes.insert(container, { code, anchor, side, node: nodeOf(content) });
  }
}

function statementOf(content: Content): Code {
  if (content instanceof Code || nodeOf(content)) return codeOf(content);
  throw new TypeError('A block, an attribute or an item must be code, as in hcl`name = 1`, and not a value');
}
