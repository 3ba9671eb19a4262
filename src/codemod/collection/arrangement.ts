import type { Node, Span } from '../../hcl/ast.ts';
import { leadingComments, trailingComments } from '../../hcl/comments.ts';
import type { Edit } from '../../hcl/edits.ts';

/** With no anchor it goes at the end. */
export interface Insertion {
  readonly text: string;
  readonly anchor?: Node | undefined;
  readonly side?: 'before' | 'after' | undefined;
}

/** All that is taken out of one body or list and put into it. They are worked out together, as they share commas and lines. */
export interface Arrangement {
  readonly members: readonly Node[];
  readonly removed: ReadonlyMap<Node, { readonly keepComments: boolean }>;
  readonly insertions: readonly Insertion[];
}

export function isNew(entry: Node | Insertion): entry is Insertion {
  return !('kind' in entry);
}

/** The members that stay and the new ones, in their final order. */
export function finalOrderOf({ members, removed, insertions }: Arrangement): (Node | Insertion)[] {
  const beside = (member: Node, side: Insertion['side']): Insertion[] =>
    insertions.filter((insertion) => insertion.anchor === member && insertion.side === side);
  return [
    ...members.flatMap((member) => [
      ...beside(member, 'before'),
      ...(removed.has(member) ? [] : [member]),
      ...beside(member, 'after'),
    ]),
    ...insertions.filter(({ anchor }) => !anchor),
  ];
}

/** What goes when a member is removed. */
export function spansOf(member: Node, { removed }: Arrangement): Span[] {
  if (removed.get(member)?.keepComments) return [member];
  return [...leadingComments(member), member, ...trailingComments(member)];
}

/** Joins edits that touch into one, so that removals may overlap and equal insertions all count. */
export function merged(edits: readonly Edit[]): Edit[] {
  const result: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = result.at(-1);
    if (last && (edit.start < last.end || (edit.end === last.end && edit.start === last.start))) {
      result[result.length - 1] = { ...last, end: Math.max(last.end, edit.end), text: last.text + edit.text };
    } else {
      result.push(edit);
    }
  }
  return result;
}
