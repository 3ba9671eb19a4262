import type { Catalog } from '../catalog/facts.ts';
import { ConfigError } from '../config/config-error.ts';
import type { Problem, Root } from '../config/model.ts';
import { type Plan, planRoot, withinStack } from '../plan/check.ts';
import { EvaluationError } from '../plan/evaluation.ts';
import { Invalid } from '../plan/values/invalid.ts';
import { DEPLOYED, type World } from '../plan/world.ts';
import { type Side, sideOf } from './proof/compare.ts';

/** What has been worked out about each version of each root. A root that an edit does not touch stays the same object. */
export class Analyses {
  readonly #catalog: Catalog;
  readonly #plans = new WeakMap<Root, Plan>();
  #deployed = new WeakMap<Root, Side | EvaluationError>();

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  plan(root: Root): Plan {
    const plan = this.#plans.get(root) ?? planRoot(root, { catalog: this.#catalog });
    this.#plans.set(root, plan);
    return plan;
  }

  /** A library is deployed by callers out of sight, with any inputs. */
  deployed(root: Root): Side {
    const world = root.kind === 'library' ? { ...DEPLOYED, anyInputs: true } : DEPLOYED;
    const side = this.#deployed.get(root) ?? sideOrError(root, this.#catalog, world);
    this.#deployed.set(root, side);
    if (side instanceof EvaluationError) throw side;
    return side;
  }

  /** Frees memory. Whatever is asked for again is worked out again. */
  forget(root: Root): void {
    this.#plans.delete(root);
    this.#deployed.delete(root);
  }

  /** They are far larger than plans, and only a search for fixes needs them. */
  forgetDeployments(): void {
    this.#deployed = new WeakMap();
  }
}

/** Running out of budget takes seconds, so it must not happen again for each proposal. */
function sideOrError(root: Root, catalog: Catalog, world: World): Side | EvaluationError {
  try {
    return withinStack(() => sideOf(root, catalog, world));
  } catch (error) {
    if (error instanceof EvaluationError) return error;
    throw error;
  }
}

/** The result, or what is wrong with the configuration if that stops it. */
export function orProblems<T extends object>(compute: () => T): T | { readonly problems: readonly Problem[] } {
  try {
    return compute();
  } catch (error) {
    if (error instanceof ConfigError) return { problems: error.problems };
    if (error instanceof EvaluationError) return { problems: [error.problem] };
    if (error instanceof Invalid) return { problems: [{ message: error.message }] };
    throw error;
  }
}
