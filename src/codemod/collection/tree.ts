import type { Body, Expression, Node, Source } from '../../hcl/ast.ts';
import type { Container } from '../../hcl/edit-items.ts';
import { isTrivia, lexemesBefore } from '../../hcl/lexemes.ts';
import { parseFile } from '../../hcl/parser.ts';
import { Token } from '../../hcl/tokens.ts';
import { childrenOf, descendants, freeVariables, unwrap } from '../../hcl/walk.ts';

/** A parsed file in which each node knows its parent. */
export class Tree {
  readonly root: Body;
  readonly #parents = new Map<Node, Node>();

  constructor(source: Source) {
    this.root = parseFile(source).body;
    for (const node of descendants(this.root)) for (const child of childrenOf(node)) this.#parents.set(child, node);
  }

  parentOf(node: Node): Node | undefined {
    return this.#parents.get(node);
  }

  /** Nearest first. A block's body is left out, since the block stands for it. */
  above(node: Node): Node[] {
    const found: Node[] = [];
    for (let parent = this.parentOf(node); parent; parent = this.parentOf(parent)) {
      if (this.#standsAlone(parent)) found.push(parent);
    }
    return found;
  }

  below(node: Node): Node[] {
    return [...descendants(node)].filter((other) => other !== node && this.#standsAlone(other));
  }

  /** The uses of names at or below a node that no `for` declares, each followed by the steps taken from it. */
  referenceChains(node: Node): Expression[][] {
    const top = [node, ...this.above(node)].find(({ kind }) => kind === 'attribute') ?? node;
    return [...descendants(top)]
      .flatMap((each) => (each.kind === 'attribute' ? freeVariables(each.value) : []))
      .filter(({ start, end }) => start >= node.start && end <= node.end)
      .map((variable) => {
        const chain: Expression[] = [variable];
        for (let step = this.#stepFrom(variable); step && step.end <= node.end; step = this.#stepFrom(step)) {
          chain.push(step);
        }
        return chain;
      });
  }

  #stepFrom(node: Node): Expression | undefined {
    const parent = this.parentOf(node);
    return (parent?.kind === 'member' || parent?.kind === 'index') && parent.object === node ? parent : undefined;
  }

  /** Other code cannot take the place of a run of template text, a bare key or a `[*]`. */
  #standsAlone(node: Node): boolean {
    const parent = this.parentOf(node);
    if (node.kind === 'body') return !parent;
    if (node.kind !== 'literal') return node.kind !== 'splat-item';
    if (parent?.kind === 'object-item') return parent.key !== node;
    if (parent?.kind !== 'template') return true;
    for (const lexeme of lexemesBefore(node.source, node.start)) {
      if (!isTrivia(lexeme)) return lexeme.token === Token.OpenSequence;
    }
    return false;
  }
}

/** What holds a node's members: a block's body, the value of an attribute or item, or the node itself. */
export function containerOf(node: Node): Body | Container | undefined {
  if (node.kind === 'block') return node.body;
  if (node.kind === 'body') return node;
  const value = unwrap(node.kind === 'attribute' || node.kind === 'object-item' ? node.value : node);
  return value.kind === 'tuple' || value.kind === 'object' || value.kind === 'call' ? value : undefined;
}

export function membersOf(node: Node): Node[] {
  const container = containerOf(node);
  return container ? childrenOf(container) : [];
}
