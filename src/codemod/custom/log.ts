import type { Problem } from '../../config/model.ts';
import type { Source } from '../../hcl/ast.ts';
import { parseFile } from '../../hcl/parser.ts';
import { HclSyntaxError } from '../../hcl/syntax-error.ts';
import { thrownProblem } from './thrown.ts';

/** What a user's transform has to tell, and what went wrong with it. */
export class TransformLog {
  readonly name: string;
  readonly problems: Problem[] = [];
  readonly messages: { readonly path: string; readonly text: string }[] = [];
  readonly stats = new Map<string, number>();
  /** How many files it was given. Undefined for one that works on roots, under the proof. */
  files: number | undefined;

  constructor(name: string) {
    this.name = name;
  }

  threw(error: unknown, subject: string): void {
    this.#add(thrownProblem(`${this.name} failed on ${subject}`, error));
  }

  /** Whether the transform's result parses. A fault in it is logged. */
  acceptsResult(source: Source, label: string): boolean {
    try {
      parseFile(source);
      return true;
    } catch (error) {
      if (!(error instanceof HclSyntaxError)) throw error;
      const detail = `${error.detail} The lines shown are those of the result, which is not written.`;
      this.#add({ message: `${this.name} made invalid HCL of ${label}: ${error.summary}`, detail, at: error.span });
      return false;
    }
  }

  #add(problem: Problem): void {
    if (!this.problems.some(({ message }) => message === problem.message)) this.problems.push(problem);
  }
}
