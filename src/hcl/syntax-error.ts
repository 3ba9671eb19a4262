import type { Span } from './ast.ts';

export class HclSyntaxError extends Error {
  override readonly name = 'HclSyntaxError';
  readonly summary: string;
  readonly detail: string;
  readonly span: Span;

  constructor(summary: string, detail: string, span: Span) {
    super(`${summary}: ${detail}`);
    this.summary = summary;
    this.detail = detail;
    this.span = { source: span.source, start: span.start, end: span.end };
  }
}
