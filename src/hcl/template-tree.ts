import type { Expression, Literal, Template } from './ast.ts';
import { normalized } from './characters.ts';
import type { ForClause } from './parse-collection.ts';
import type { Scanner } from './scanner.ts';
import type { HclSyntaxError } from './syntax-error.ts';
import type { TextRun } from './template-text.ts';
import { trimmed } from './trimmed.ts';

type ClosingKeyword = 'else' | 'endif' | 'endfor';

/** A `${...}`, which has no keyword, or a `%{...}`. */
export interface Sequence {
  readonly kind: 'sequence';
  readonly start: number;
  readonly end: number;
  readonly content:
    | { readonly keyword: undefined; readonly expression: Expression }
    | { readonly keyword: 'if'; readonly condition: Expression }
    | { readonly keyword: 'for'; readonly clause: ForClause }
    | { readonly keyword: ClosingKeyword };
}

export type Piece = TextRun | Sequence;

/** Joins the runs of text, and nests what lies between a directive and its end. */
export function assembleTemplate(scanner: Scanner, pieces: readonly Piece[], start: number, end: number): Expression {
  const { source } = scanner;
  const first = pieces[0];
  if (pieces.length === 1 && first?.kind === 'sequence' && first.content.keyword === undefined) {
    return { kind: 'template-wrap', source, start, end, inner: first.content.expression };
  }
  if (pieces.every((piece) => piece.kind === 'text')) {
    return { kind: 'literal', source, start, end, value: joinRuns(pieces) };
  }
  return { kind: 'template', source, start, end, parts: trimmed(new Assembler(scanner, pieces).all()) };
}

function joinRuns(runs: readonly TextRun[]): string {
  let value = '';
  for (const run of runs) value += run.value;
  return normalized(value);
}

class Assembler {
  private readonly scanner: Scanner;
  private readonly pieces: readonly Piece[];
  private index = 0;

  constructor(scanner: Scanner, pieces: readonly Piece[]) {
    this.scanner = scanner;
    this.pieces = pieces;
  }

  all(): Expression[] {
    const parts = this.parts();
    const stray = this.pieces[this.index];
    if (stray) throw this.error('Unexpected template directive', 'It has no "if" or "for" to belong to.', stray);
    return parts;
  }

  /** Stops at `else`, `endif` or `endfor`. */
  private parts(): Expression[] {
    const parts: Expression[] = [];
    for (let piece = this.pieces[this.index]; piece; piece = this.pieces[this.index]) {
      const part = piece.kind === 'text' ? this.literal(piece.start) : this.sequence(piece);
      if (!part) break;
      parts.push(part);
    }
    return parts;
  }

  private literal(start: number): Literal {
    const runs: TextRun[] = [];
    for (let run = this.pieces[this.index]; run?.kind === 'text'; run = this.pieces[++this.index]) runs.push(run);
    const end = runs.at(-1)?.end ?? start;
    return { kind: 'literal', source: this.scanner.source, start, end, value: joinRuns(runs) };
  }

  private sequence(opening: Sequence): Expression | undefined {
    const { source } = this.scanner;
    const { start, content } = opening;
    switch (content.keyword) {
      case undefined:
        this.index++;
        return content.expression;
      case 'if': {
        const whenTrue = this.branch(opening);
        const alternative = this.peek('else');
        const whenFalse = alternative && this.branch(alternative);
        const end = this.close(opening, 'endif');
        return { kind: 'template-if', source, start, end, condition: content.condition, whenTrue, whenFalse };
      }
      case 'for': {
        const body = this.branch(opening);
        return { kind: 'template-for', source, start, end: this.close(opening, 'endfor'), ...content.clause, body };
      }
      default:
        return undefined;
    }
  }

  private branch(opening: Sequence): Template {
    const { scanner } = this;
    this.index++;
    scanner.enter();
    const parts = this.parts();
    scanner.leave();
    const end = this.pieces[this.index]?.start ?? opening.end;
    return { kind: 'template', source: scanner.source, start: opening.end, end, parts };
  }

  private peek(keyword: ClosingKeyword): Sequence | undefined {
    const piece = this.pieces[this.index];
    return piece?.kind === 'sequence' && piece.content.keyword === keyword ? piece : undefined;
  }

  private close(opening: Sequence, keyword: ClosingKeyword): number {
    const closing = this.peek(keyword);
    if (!closing) throw this.error('Unclosed template directive', `Expected its "%{ ${keyword} }".`, opening);
    this.index++;
    return closing.end;
  }

  private error(summary: string, detail: string, piece: Piece): HclSyntaxError {
    return this.scanner.error(summary, detail, piece.start, piece.end);
  }
}
