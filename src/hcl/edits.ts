import type { Source, Span } from './ast.ts';
import { positionOf } from './position.ts';

/** Replaces a span of the original text. */
export interface Edit extends Span {
  readonly text: string;
}

export function textOf({ source, start, end }: Span): string {
  return source.text.slice(start, end);
}

/** The bracket that a body, a tuple or an object starts with. */
export function openingOf({ source, start }: Span): Span {
  return { source, start, end: start + 1 };
}

export function closingOf({ source, end }: Span): Span {
  return { source, start: end - 1, end };
}

export function replace({ source, start, end }: Span, text: string): Edit {
  return { source, start, end, text };
}

export function insertBefore({ source, start }: Span, text: string): Edit {
  return { source, start, end: start, text };
}

export function insertAfter({ source, end }: Span, text: string): Edit {
  return { source, start: end, end, text };
}

export function remove(span: Span): Edit {
  return replace(span, '');
}

/** The span's text after those of the edits that lie inside it. */
export function textWith(span: Span, edits: readonly Edit[]): string {
  const { source, start, end } = span;
  const inside = edits.filter((edit) => edit.source.path === source.path && edit.start >= start && edit.end <= end);
  let text = '';
  let copied = start;
  for (const edit of inSourceOrder(inside)) {
    text += source.text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return text + source.text.slice(copied, end);
}

export function applyEdits(source: Source, edits: readonly Edit[]): string {
  const stray = edits.find((edit) => !appliesTo(edit, source));
  if (stray) throw new Error(`An edit of ${stray.source.path} does not fit the text of ${source.path}`);
  return textWith({ source, start: 0, end: source.text.length }, edits);
}

function appliesTo(edit: Edit, { path, text }: Source): boolean {
  const isInRange = edit.start >= 0 && edit.start <= edit.end && edit.end <= text.length;
  return isInRange && edit.source.path === path && edit.source.text === text;
}

/** Insertions at one offset keep their order, identical edits collapse into one, and an overlap throws. */
export function inSourceOrder(edits: readonly Edit[]): Edit[] {
  const distinct = new Map(edits.map((edit) => [`${edit.start}:${edit.end}:${edit.text}`, edit]));
  const sorted = [...distinct.values()].sort((a, b) => a.start - b.start || a.end - b.end);
  const overlapping = sorted.find((edit, index) => edit.start < (sorted[index - 1]?.end ?? 0));
  if (!overlapping) return sorted;
  const { line, column } = positionOf(overlapping.source, overlapping.start);
  throw new Error(`Two edits overlap at ${overlapping.source.path}:${line}:${column}`);
}
