import type { Mark } from '../codemod/turning-point.ts';
import type { Source, Span } from '../hcl/ast.ts';
import { contentStart } from '../hcl/characters.ts';
import { positionOf } from '../hcl/position.ts';
import { type Excerpt, excerptOf } from './excerpt.ts';
import { maskedLine } from './masking.ts';
import { formatPlace } from './place.ts';
import { inert, printable, withoutWorkflowCommands } from './printable.ts';
import type { Paint, Screen } from './screen.ts';
import { wrap } from './wrap.ts';

const MOST_LINES = 6;
const LEAST_LABEL_ROOM = 56;

/** Draws lines of code with marks under them. The frames of one diagnostic share the width of their gutter. */
export class Frames {
  readonly #screen: Screen;
  readonly #digits: number;

  constructor(screen: Screen, spans: readonly Span[]) {
    this.#screen = screen;
    this.#digits = Math.max(2, ...spans.map(({ source, end }) => String(positionOf(source, end).line).length));
  }

  /** The place of a fault, with all of its lines or the first and last ones. */
  primary({ at, message }: Mark, paint: Paint): string[] {
    const first = positionOf(at.source, at.start).line;
    const last = positionOf(at.source, Math.max(at.start, at.end - 1)).line;
    const opening = [this.#header('-->', at), this.#row('', '')];
    const start = this.#excerpt(at, 2);
    if (first === last) {
      return [...opening, this.#row(first, start.text), ...this.#underline(start, '^', message, paint)];
    }
    const end = this.#excerpt({ ...at, start: at.end - 1 }, 2);
    const inner = (line: number, text = this.#wholeLine(at.source, line)): string =>
      this.#row(line, `${paint('|')} ${text}`);
    const isLong = last - first >= MOST_LINES;
    const middle = Array.from({ length: isLong ? MOST_LINES - 3 : last - first - 1 }, (_, index) => first + 1 + index);
    return [
      ...opening,
      this.#row(first, `  ${start.text}`),
      this.#row('', paint(` ${'_'.repeat(start.indent + 1)}^`)),
      ...middle.map((line) => inner(line)),
      ...(isLong ? [this.#row('', `${paint('|')} ...`)] : []),
      inner(last, end.text),
      this.#row('', paint(`|${'_'.repeat(end.indent + 1)}^ ${printable(message)}`.trimEnd())),
    ];
  }

  /** Places in the order of a story. Neighbours share the name of their file, and their line. */
  sequence(marks: readonly Mark[], paint: Paint): string[] {
    let shown = '';
    return marks.flatMap(({ at, message }, index) => {
      const isSameFile = marks[index - 1]?.at.source === at.source;
      const excerpt = this.#excerpt(at, 0);
      const code = this.#row(positionOf(at.source, at.start).line, excerpt.text);
      const opening = isSameFile ? [] : [this.#header(index === 0 ? '-->' : ':::', at), this.#row('', '')];
      const rows = isSameFile && code === shown ? [] : [...opening, code];
      shown = code;
      return [...rows, ...this.#underline(excerpt, '-', message, paint)];
    });
  }

  get #room(): number {
    return this.#screen.width - this.#digits - ' | '.length;
  }

  #header(arrow: string, at: Span): string {
    const { style, label } = this.#screen;
    return `${' '.repeat(this.#digits)}${style.blue(arrow)} ${inert(formatPlace(at, label))}`;
  }

  #row(line: number | '', text: string): string {
    const gutter = this.#screen.style.blue(`${String(line).padStart(this.#digits)} |`);
    // An excerpt is made printable in pieces, so only the whole row shows a command.
    return withoutWorkflowCommands(`${gutter} ${text}`.trimEnd());
  }

  #underline({ indent, length }: Excerpt, stroke: string, message: string, paint: Paint): string[] {
    const margin = ' '.repeat(indent);
    const beside = `${stroke.repeat(length)} ${printable(message)}`.trimEnd();
    if (indent + beside.length <= this.#room) return [this.#row('', margin + paint(beside))];
    const lead = margin.slice(0, Math.max(0, this.#room - LEAST_LABEL_ROOM));
    const below = wrap('', message, this.#room - lead.length).map((line) => lead + paint(line));
    return [margin + paint(stroke.repeat(length)), ...below].map((text) => this.#row('', text));
  }

  /** The first line of a span. */
  #excerpt({ source, start, end }: Span, inset: number): Excerpt {
    const lineStart = start === 0 ? 0 : source.text.lastIndexOf('\n', start - 1) + 1;
    const offset = Math.max(lineStart, contentStart(source.text));
    const line = maskedLine(source, positionOf(source, start).line);
    const clamp = (position: number): number => Math.max(0, Math.min(line.length, position - offset));
    return excerptOf(line, clamp(start), clamp(end), this.#room - inset);
  }

  #wholeLine(source: Source, line: number): string {
    return excerptOf(maskedLine(source, line), 0, 0, this.#room - 2).text;
  }
}
