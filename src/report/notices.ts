import { ignoreCommentsIn } from '../codemod/ignores.ts';
import type { Problem } from '../config/model.ts';
import { parsed } from '../config/parse.ts';
import type { Span } from '../hcl/ast.ts';
import type { Report } from './report.ts';

/** Warnings about the `tffix-ignore` comments that ignore nothing, in the files as the run leaves them. */
export function noticesOf({ mode, result }: Report): (Problem & { readonly at: Span })[] {
  return result.idleComments.map(({ at, ordinal, hasReason }) => {
    const written = mode === 'write' ? result.workspace.source(at.source.path) : undefined;
    return {
      message: hasReason ? 'This tffix-ignore is unused' : 'This tffix-ignore has no reason, so it ignores nothing',
      detail: hasReason
        ? 'No finding passes through the line that it stands on or above. Remove it, or move it to the cause.'
        : 'Write it as `# tffix-ignore: reason`.',
      at: (written && ignoreCommentsIn(parsed(written))[ordinal]?.at) ?? at,
    };
  });
}
