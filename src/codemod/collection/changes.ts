import type { Node, Tuple } from '../../hcl/ast.ts';
import type { Edit } from '../../hcl/edits.ts';
import type { Code } from './code.ts';

export interface PlannedInsertion {
  code: Code;
  readonly anchor?: Node;
  readonly side?: 'before' | 'after';
  /** Where `set` added it, so that a second `set` finds it. */
  readonly name?: string;
  /** Where it is nothing but a node, which may be on the move. */
  readonly node?: Node | undefined;
}

/** What has been asked of a file, by original node. Nothing becomes an edit before the file is printed. */
export class Changes {
  /** A later one sees the earlier one where it splices in the node itself. */
  readonly replacements = new Map<Node, Code[]>();
  readonly removed = new Map<Node, { readonly keepComments: boolean }>();
  /** By container. */
  readonly insertions = new Map<Node, PlannedInsertion[]>();
  readonly renamings = new Map<Node, { readonly name: string | undefined; readonly edit: Edit }>();
  /** The keys that a tuple's items get. */
  readonly keys = new Map<Tuple, readonly (string | Code)[]>();

  replace(node: Node, code: Code): void {
    this.replacements.set(node, [...(this.replacements.get(node) ?? []), code]);
  }

  insert(container: Node, insertion: PlannedInsertion): void {
    this.insertions.set(container, [...(this.insertions.get(container) ?? []), insertion]);
  }
}
