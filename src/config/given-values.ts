import type { Assignments, Environment } from './inputs.ts';
import { isInside } from './paths.ts';

/** What a run gives a root's variables, beside the root's own files. */
export interface Given {
  readonly env: Environment;
  /** From `--var` and `--var-file`, in order. */
  readonly assignments: Assignments;
}

/** Says which roots the values of a run are for. Another caller of a shared module is deployed with its own. */
export class GivenValues {
  readonly #all: Given;
  readonly #files: readonly (string | undefined)[];
  readonly #named: ReadonlySet<string>;
  readonly #isRoot: (dir: string) => boolean;

  /** `files` has the real path of each `--var-file`, and undefined for each `--var`. */
  constructor(
    all: Given,
    files: readonly (string | undefined)[],
    named: readonly string[],
    isRoot: (dir: string) => boolean,
  ) {
    this.#isRoot = isRoot;
    this.#all = all;
    this.#files = files;
    this.#named = new Set(named);
  }

  names(dir: string): boolean {
    return this.#named.has(dir);
  }

  for(dir: string): Given {
    return this.#named.has(dir) ? this.#all : { env: this.#all.env, assignments: [] };
  }

  /** What else a root may have been deployed with, where it is not sure which of these values are meant for it. */
  alternativesFor(dir: string): Given[] {
    const { env, assignments } = this.#all;
    const isNamed = this.#named.has(dir);
    const hasVariables = Object.keys(env).some((name) => name.startsWith('TF_VAR_'));
    if (!hasVariables && assignments.length === 0) return [];
    if (isNamed && ![...this.#named].some((other) => other !== dir && this.#isRoot(other))) return [];
    const areAllIn = (root: string): boolean => this.#files.every((file) => file !== undefined && isInside(root, file));
    // A var file in the folder of a root is that root's.
    const isPlain = isNamed ? areAllIn(dir) : [...this.#named].some((root) => !isInside(root, dir) && areAllIn(root));
    const own = this.for(dir).assignments;
    const lists = isPlain ? [own] : [own, isNamed ? [] : assignments];
    const envs = hasVariables ? [env, {}] : [env];
    return lists.flatMap((list) => envs.map((each) => ({ env: each, assignments: list }))).slice(1);
  }
}
