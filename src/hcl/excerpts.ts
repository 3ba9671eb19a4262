import type { Source, Span } from './ast.ts';
import { type Edit, inSourceOrder, textOf } from './edits.ts';
import { outlineFile } from './outline/lazy-tree.ts';
import { countWhile } from './position.ts';

/** Whole blocks of a file as a source of their own, with the edits that lie in them. */
export interface Excerpt {
  readonly span: Span;
  readonly source: Source;
  readonly edits: readonly Edit[];
}

/** The parts of a file that the edits touch, in order. No column of aligned words reaches out of one. */
export function excerptsAround(source: Source, edits: readonly Edit[]): Excerpt[] {
  const cuts = cutsIn(source);
  const groups: { start: number; end: number; edits: Edit[] }[] = [];
  for (const edit of inSourceOrder(edits)) {
    const start = cuts[countWhile(cuts, (cut) => cut < edit.start) - 1] ?? 0;
    const end = cuts[countWhile(cuts, (cut) => cut <= edit.end)] ?? source.text.length;
    const last = groups.at(-1);
    if (last && start <= last.end) {
      last.end = end;
      last.edits.push(edit);
    } else {
      groups.push({ start, end, edits: [edit] });
    }
  }
  return groups.map(({ start, end, edits: inside }) => {
    const span = { source, start, end };
    const own = { path: source.path, text: textOf(span) };
    const shifted = inside.map((edit) => ({ ...edit, source: own, start: edit.start - start, end: edit.end - start }));
    return { span, source: own, edits: shifted };
  });
}

const BEFORE_BLANK_LINE = /\r?\n(?=\r?\n)/y;

/** The start of each blank line that follows a top-level block. */
function cutsIn(source: Source): number[] {
  return (outlineFile(source)?.body.blocks ?? []).flatMap(({ end }) => {
    BEFORE_BLANK_LINE.lastIndex = end;
    return BEFORE_BLANK_LINE.test(source.text) ? [BEFORE_BLANK_LINE.lastIndex] : [];
  });
}
