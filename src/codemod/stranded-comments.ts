import type { Source } from '../hcl/ast.ts';
import { lineStart } from '../hcl/characters.ts';
import { commentsWithin } from '../hcl/comments.ts';
import { type Edit, textOf } from '../hcl/edits.ts';
import { parseFile } from '../hcl/parser.ts';
import { descendants } from '../hcl/walk.ts';

/**
 * Puts the comments inside replaced code that no edit carries elsewhere above the argument that held them.
 * So a transform that rebuilds an expression need not find a place for each comment in it.
 */
export function rescueComments(source: Source, edits: readonly Edit[], allEdits: readonly Edit[]): Edit[] {
  const stranded = edits.flatMap((edit) => {
    const comments = /#|\/[/*]/.test(textOf(edit)) ? commentsWithin(edit) : [];
    const lost = comments.filter((comment) => !allEdits.some(({ text }) => text.includes(comment)));
    return lost.length > 0 ? [{ edit, lost }] : [];
  });
  if (stranded.length === 0) return [];

  const attributes = [...descendants(parseFile(source).body)].filter(({ kind }) => kind === 'attribute');
  return stranded.flatMap(({ edit, lost }) => {
    const holder = attributes.find(({ start, end }) => start < edit.end && edit.start < end);
    const offset = holder && lineStart(source.text, Math.min(holder.start, edit.start));
    if (offset === undefined || edits.some(({ start, end }) => start < offset && offset < end)) return [];
    return [{ source, start: offset, end: offset, text: `${lost.join('\n')}\n` }];
  });
}
