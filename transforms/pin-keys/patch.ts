import {
  addAttribute,
  addBlockBefore,
  type Edit,
  type Expression,
  freshName,
  replace,
  type Span,
  textWith,
} from '../../src/codemod/api.ts';
import { encloses } from '../shared/syntax.ts';
import type { Program } from './program.ts';
import { Stuck } from './stuck.ts';

/** Edits that may nest: code can be wrapped or moved after other edits have changed it inside. */
export class Patch {
  readonly #program: Program;
  #edits: Edit[] = [];
  readonly #wraps: { span: Span; render: (code: string) => string }[] = [];
  readonly #hoisted = new Map<Expression, string>();
  readonly #locals = new Set<string>();

  constructor(program: Program) {
    this.#program = program;
  }

  add(...edits: readonly Edit[]): void {
    this.#edits.push(...edits);
  }

  wrap(span: Span, render: (code: string) => string): void {
    this.#wraps.push({ span, render });
  }

  /** A short way to refer to the expression as it now reads. Unless it is a reference, it moves into a new local. */
  referenceTo(expression: Expression, wanted: string): string {
    checkApart(this.#edits);
    const code = textWith(expression, this.#edits).replace(/^"\$\{([\w.-]+)\}"$/, '$1');
    if (/^[\w.-]+$/.test(code) && this.#program.isClosed(expression)) return code;
    const known = this.#hoisted.get(expression);
    if (known) return known;
    if (!this.#program.isClosed(expression)) throw new Stuck();
    const name = this.#freeLocal(expression, wanted);
    this.#hoisted.set(expression, `local.${name}`);
    this.wrap(expression, (code) => {
      this.#define(expression, name, code);
      return `local.${name}`;
    });
    return `local.${name}`;
  }

  addLocal(beside: Expression, wanted: string, code: string, comment: string): string {
    const name = this.#freeLocal(beside, wanted);
    this.#define(beside, name, code, comment);
    return `local.${name}`;
  }

  finish(): Edit[] {
    const size = ({ span }: { span: Span }): number => span.end - span.start;
    for (const { span, render } of this.#wraps.toSorted((a, b) => size(a) - size(b))) {
      checkApart(this.#edits);
      const code = textWith(span, this.#edits);
      this.#edits = this.#edits.filter((edit) => !encloses(span, edit));
      this.add(replace(span, render(code)));
    }
    checkApart(this.#edits);
    return this.#edits;
  }

  #freeLocal(beside: Expression, wanted: string): string {
    const { locals } = this.#program.moduleOf(beside);
    const name = freshName(wanted, (candidate) => locals.has(candidate) || this.#locals.has(candidate));
    this.#locals.add(name);
    return name;
  }

  #define(beside: Expression, name: string, code: string, comment?: string): void {
    const block = this.#program.topBlockOf(beside);
    const after = this.#program.ancestorsOf(beside).find((node) => node.kind === 'attribute');
    if (block.type === 'locals') this.add(...addAttribute(block, name, code, { after, comment, separate: true }));
    else this.add(...addBlockBefore(block, `locals {\n${comment ? `# ${comment}\n` : ''}${name} = ${code}\n}`));
  }
}

function checkApart(edits: readonly Edit[]): void {
  const clash = (a: Edit, b: Edit): boolean =>
    a.source.path === b.source.path &&
    a.start < b.end &&
    b.start < a.end &&
    !(encloses(a, b) && encloses(b, a) && a.text === b.text);
  if (edits.some((a) => edits.some((b) => clash(a, b)))) throw new Stuck();
}
