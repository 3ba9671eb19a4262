import type { Node, Tuple } from '../../hcl/ast.ts';
import { commentsOf } from '../../hcl/comments.ts';
import { tupleToObject } from '../../hcl/edit-items.ts';
import { type Edit, replace, textOf, textWith } from '../../hcl/edits.ts';
import { lexemeAfter } from '../../hcl/lexemes.ts';
import { objectKey } from '../../hcl/quote.ts';
import { Token } from '../../hcl/tokens.ts';
import { childrenOf } from '../../hcl/walk.ts';
import { arrangeBody } from './arrange-body.ts';
import { arrangeList } from './arrange-list.ts';
import { merged } from './arrangement.ts';
import type { Changes, PlannedInsertion } from './changes.ts';
import type { Code } from './code.ts';
import { asEntryValue, asOperand, beforeMore, expressionOf } from './content.ts';
import { containerOf, type Tree } from './tree.ts';

/** Turns changes into edits of the original text that do not overlap. */
export class Printer {
  readonly #tree: Tree;
  readonly #changes: Changes;
  /** What is being printed. Where it holds a node that it changes, that node is printed without it. */
  readonly #active = new Set<Code>();

  constructor(tree: Tree, changes: Changes) {
    this.#tree = tree;
    this.#changes = changes;
  }

  edits(): Edit[] {
    return merged(this.#editsIn(this.#tree.root));
  }

  #print(code: Code): string {
    this.#active.add(code);
    const text = code.print((node) => this.#textOf(node));
    this.#active.delete(code);
    return text;
  }

  #textOf(node: Node): string {
    const code = this.#replacementOf(node);
    return code && !this.#leadsBack(code) ? this.#print(code) : textWith(node, merged(this.#editsIn(node)));
  }

  #replacementOf(node: Node): Code | undefined {
    const codes = this.#changes.replacements.get(node) ?? [];
    const active = codes.findIndex((code) => this.#active.has(code));
    return codes[(active === -1 ? codes.length : active) - 1];
  }

  /** As when two nodes swap: each must get the other's original. */
  #leadsBack(code: Code): boolean {
    let found = false;
    code.print((node) => {
      const codes = this.#changes.replacements.get(node) ?? [];
      found ||= !codes.includes(code) && codes.some((other) => this.#active.has(other));
      return textOf(node);
    });
    return found;
  }

  #editsIn(node: Node): Edit[] {
    const { removed, renamings } = this.#changes;
    const renamed = renamings.get(node)?.edit;
    const isOverwritten = ({ start, end }: Node): boolean => !!renamed && renamed.start <= start && end <= renamed.end;
    const children = childrenOf(node);
    return [
      ...(renamed ? [renamed] : []),
      ...this.#arrange(node, children),
      ...(node.kind === 'tuple' ? this.#addKeys(node) : []),
      ...children.flatMap((child) => {
        if (removed.has(child) || isOverwritten(child)) return [];
        const code = this.#replacementOf(child);
        return code ? [replace(child, fitted(this.#print(code), child, node))] : this.#editsIn(child);
      }),
    ];
  }

  #arrange(node: Node, members: readonly Node[]): Edit[] {
    const { removed, keys } = this.#changes;
    const planned = (this.#changes.insertions.get(node) ?? []).filter(({ code }) => !this.#active.has(code));
    const container = (planned.length > 0 || members.some((member) => removed.has(member))) && containerOf(node);
    if (!container) return [];
    const insertions = planned.map((each) => ({ text: this.#newText(each), anchor: each.anchor, side: each.side }));
    const arrangement = { members, removed, insertions };
    if (container.kind === 'body') return arrangeBody(container, container === this.#tree.root, arrangement);
    const isObject = container.kind === 'object' || (container.kind === 'tuple' && keys.has(container));
    return arrangeList(container, isObject, arrangement);
  }

  /** A node that is removed in one place and inserted in another takes its comments along. */
  #newText({ code, node }: PlannedInsertion): string {
    const text = this.#print(code);
    if (!node || this.#changes.removed.get(node)?.keepComments !== false) return text;
    const { leading, trailing } = commentsOf(node);
    return [...leading, trailing ? `${text} ${trailing}` : text].join('\n');
  }

  #addKeys(tuple: Tuple): Edit[] {
    const { keys, removed } = this.#changes;
    const isKept = (_: unknown, index: number): boolean => !removed.has(tuple.items[index] as Node);
    const texts = keys.get(tuple)?.map((key) => (typeof key === 'string' ? objectKey(key) : asKey(this.#print(key))));
    return texts ? tupleToObject({ ...tuple, items: tuple.items.filter(isKept) }, texts.filter(isKept)) : [];
  }
}

/** Adds the parentheses or line end that keep the text's meaning in the place of a node. */
function fitted(text: string, node: Node, parent: Node): string {
  if (parent.kind === 'binary') return asOperand(text, parent.operator);
  if (parent.kind === 'unary') return asOperand(text, 'unary');
  if (parent.kind === 'conditional' && parent.condition === node) return asOperand(text, 'condition');
  if (parent.kind === 'object-item' && parent.key === node) return asKey(text);
  const isTraversed =
    parent.kind === 'splat' ? parent.collection === node : 'object' in parent && parent.object === node;
  if (isTraversed) return asOperand(text, 'traversal');
  const isEntryValue = parent.kind === 'attribute' || parent.kind === 'object-item';
  const value = isEntryValue ? asEntryValue(text) : text;
  if (lexemeAfter(node, () => false).token === Token.Newline || beforeMore(value) === value) return value;
  return isEntryValue ? `(${beforeMore(value)})` : beforeMore(value);
}

/** Without parentheses, a name as a key would be a string. */
function asKey(text: string): string {
  const kind = expressionOf(text)?.kind ?? 'literal';
  return /^(literal|template|parentheses)/.test(kind) ? text : `(${text})`;
}
