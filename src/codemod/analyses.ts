import type { Catalog } from '../catalog/facts.ts';
import type { Root } from '../config/model.ts';
import { type Plan, planRoot, replanRoot } from '../plan/check.ts';
import { Evaluation } from '../plan/evaluation.ts';
import { Graph } from '../plan/graph.ts';
import type { Impact } from '../plan/impact/impact.ts';
import { DEPLOYED } from '../plan/world.ts';
import { compareEdit } from './proof/cases.ts';
import type { Comparison } from './proof/compare.ts';

/** What has been worked out about each version of each root. A root that an edit does not touch stays the same object. */
export class Analyses {
  readonly #catalog: Catalog;
  readonly #plans = new WeakMap<Root, Plan>();
  readonly #plannedDirs = new Set<string>();
  #deployed = new WeakMap<Root, Evaluation>();

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  /** It is quicker with the plan of an `earlier` version of the root. */
  plan(root: Root, earlier?: Plan): Plan {
    const known = this.#plans.get(root);
    if (known) return known;
    const plan = earlier ? replanRoot(root, earlier) : planRoot(root, { catalog: this.#catalog });
    this.#plans.set(root, plan);
    this.#plannedDirs.add(root.dir);
    return plan;
  }

  /** In any version. */
  hasPlanned(dir: string): boolean {
    return this.#plannedDirs.has(dir);
  }

  /** A library is deployed by callers out of sight, with any inputs. */
  deployed(root: Root): Evaluation {
    const world = root.kind === 'library' ? { ...DEPLOYED, anyInputs: true } : DEPLOYED;
    const evaluation = this.#deployed.get(root) ?? new Evaluation(root, this.#catalog, world);
    this.#deployed.set(root, evaluation);
    return evaluation;
  }

  /** Compares what two versions of a root deploy, as far as the edit between them reaches. */
  compare(before: Root, after: Root, impact?: Impact): Comparison[] {
    return compareEdit(this.deployed(before), after, impact);
  }

  /** Frees memory. Whatever is asked for again is worked out again. */
  forget(root: Root): void {
    this.#plans.delete(root);
    this.#deployed.delete(root);
    Graph.forget(root.tree);
  }

  /** They are far larger than plans, and only a search for fixes needs them. */
  forgetDeployments(): void {
    this.#deployed = new WeakMap();
  }
}
