import type { Engine, RepositoryFiles } from '../../config/model.ts';
import type { Source } from '../../hcl/ast.ts';
import type { Type } from '../values/types.ts';
import type { Value } from '../values/value.ts';

/** What a function may ask of the evaluator that calls it. */
export interface CallContext {
  readonly engine: Engine;
  /** The absolute folder that relative paths start from. */
  readonly workingDir: string;
  readonly files: RepositoryFiles;
  /** Evaluates a template with these variables and nothing else in scope. Throws Invalid. */
  render(template: Source, variables: ReadonlyMap<string, Value>): Value;
  /** The result of `timestamp()` and its like: unknown in a first plan, and a term otherwise. */
  impure(name: string, type: Type): Value;
  /** Tells that no file is at a path, or matches a pattern. */
  noteMissing(path: string): void;
  /** Charges the evaluation budget. Call it before building something that is larger than the arguments. */
  spend(elements: number): void;
}

/** What `spend` charges for text that a function builds. */
export const CHARACTERS_PER_ELEMENT = 64;
