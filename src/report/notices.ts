import type { Problem } from '../config/model.ts';
import type { Span } from '../hcl/ast.ts';
import { ignoresOf, type Report } from './report.ts';

/** Warnings about the `tffix-ignore` comments that ignore nothing, in the files as the run leaves them. */
export function noticesOf(report: Report): (Problem & { readonly at: Span })[] {
  return ignoresOf(report).idle.map(({ at, hasReason }) => ({
    message: hasReason ? 'This tffix-ignore is unused' : 'This tffix-ignore has no reason, so it ignores nothing',
    detail: hasReason
      ? 'No finding passes through the line that it stands on or above. Remove it, or move it to the cause.'
      : 'Write it as `# tffix-ignore: reason`.',
    at,
  }));
}
