import type { Node } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';

/** Gives a node's text, with whatever edits it has had. */
export type NodeText = (node: Node) => string;

/** New HCL. It is printed late, so that the nodes in it carry the edits that are made after it. */
export class Code {
  readonly #print: (nodeText: NodeText) => string;

  /** @internal */
  constructor(print: (nodeText: NodeText) => string) {
    this.#print = print;
  }

  /** @internal */
  print(nodeText: NodeText): string {
    return this.#print(nodeText);
  }

  /** With the original text of the nodes in it, and not yet laid out. */
  toString(): string {
    return this.#print(textOf);
  }
}

/** Whatever can become HCL. A string becomes a string literal, and a collection must hold exactly one node. */
export type Content =
  | string
  | number
  | boolean
  | null
  | Code
  | Node
  | { readonly node: Node }
  | readonly Content[]
  | { readonly [key: string]: Content };
