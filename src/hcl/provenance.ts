import type { Source } from './ast.ts';
import { type Edit, inSourceOrder } from './edits.ts';
import { countWhile } from './position.ts';

/** A stretch of the edited text that the edits left alone. There is one, perhaps empty, on each side of every edit. */
interface Kept {
  readonly start: number;
  readonly end: number;
  readonly originalStart: number;
}

/** Maps offsets in an edited text back to the original. */
export class Provenance {
  private readonly kept: Kept[] = [];

  constructor(source: Source, edits: readonly Edit[]) {
    let start = 0;
    let originalStart = 0;
    for (const edit of inSourceOrder(edits)) {
      const end = start + edit.start - originalStart;
      this.kept.push({ start, end, originalStart });
      start = end + edit.text.length;
      originalStart = edit.end;
    }
    this.kept.push({ start, end: start + source.text.length - originalStart, originalStart });
  }

  /** Where the range started in the original, unless an edit wrote or cut any of it. */
  originalOffset(start: number, end: number): number | undefined {
    const kept = this.keptFrom(start);
    return end <= kept.end ? kept.originalStart + start - kept.start : undefined;
  }

  /** Where the edit that wrote the character at `offset` starts, in the edited text and in the original. */
  editStart(offset: number): { edited: number; original: number } {
    const { start, end, originalStart } = this.keptFrom(offset);
    return { edited: end, original: originalStart + end - start };
  }

  private keptFrom(offset: number): Kept {
    return this.kept[countWhile(this.kept, (kept) => kept.start <= offset) - 1] as Kept;
  }
}
