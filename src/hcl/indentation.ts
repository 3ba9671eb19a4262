import { isComment } from './lexemes.ts';
import { indentationOf, isBlank, type Line } from './lines.ts';

export const STANDARD_UNIT = '  ';

/** What the lines most often add for one level. */
export function commonestUnit(lines: readonly Line[]): string | undefined {
  const counts = new Map<string, number>();
  for (const line of lines) {
    if (!line.parent || !holdsCode(line)) continue;
    const outer = indentationOf(line.parent);
    const inner = indentationOf(line);
    const unit = inner.startsWith(outer) ? inner.slice(outer.length) : '';
    if (unit !== '') counts.set(unit, (counts.get(unit) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Indents each line that is not settled like its settled siblings, or else one unit more than its parent. */
export function indent(lines: readonly Line[], isSettled: (line: Line) => boolean, unit: string): void {
  const byParent = new Map<Line | undefined, string>();
  for (const line of lines) {
    if (!byParent.has(line.parent) && holdsCode(line) && isSettled(line))
      byParent.set(line.parent, indentationOf(line));
  }
  for (const line of lines) {
    const [first] = line.words;
    if (!first || isBlank(line) || isSettled(line)) continue;
    first.gap = byParent.get(line.parent) ?? (line.parent ? indentationOf(line.parent) + unit : '');
  }
}

/** Comments are no guide: people comment code out at the margin. */
function holdsCode(line: Line): boolean {
  const [first] = line.words;
  return first !== undefined && !isBlank(line) && !isComment(first.lexeme);
}
