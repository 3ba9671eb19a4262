import type { Catalog } from '../catalog/facts.ts';
import type { ModuleNode, Problem, Root } from '../config/model.ts';
import type { Call, Span } from '../hcl/ast.ts';
import type { PendingWait } from './deferral.ts';
import { type Dialect, dialectOf } from './dialect.ts';
import { EvaluationError, TOO_LARGE } from './evaluation-error.ts';
import { Graph } from './graph.ts';
import { type Footprint, WHOLE } from './impact/footprint.ts';
import type { MetTexts } from './met-texts.ts';
import { ModuleInstance } from './module-instance.ts';
import { Secrets } from './secrets.ts';
import { allProvablyDistinct, provablyDistinct } from './values/distinctness.ts';
import { takeCountedParts } from './values/effort.ts';
import { fingerprint } from './values/fingerprint.ts';
import { piecesOf } from './values/strings.ts';
import { isConcrete, type Value } from './values/value.ts';
import type { World } from './world.ts';

/** Steps of evaluation for one root. The largest of 1,200 public roots takes 355,000 to evaluate in full. */
const BUDGET = 5_000_000;
const PARTS_PER_STEP = 4;

/** One root in one world. Values are worked out when first asked for, and kept. */
export class Evaluation {
  readonly root: Root;
  readonly catalog: Catalog;
  /** @internal */
  readonly world: World;
  /** @internal */
  readonly dialect: Dialect;
  readonly graph: Graph;
  readonly top: ModuleInstance;
  /**
   * The errors that Terraform would report in what has been evaluated so far, by the static address of the value.
   * @internal
   */
  readonly errors = new Map<string, Problem>();
  /** The fingerprints of the opaque conditions met so far. @internal */
  readonly conditions = new Set<string>();
  /**
   * The fingerprints of the values that a loop has taken from a set, which may have merged them with another.
   * @internal
   */
  readonly mayHaveMerged = new Set<string>();
  /**
   * Counts operations that succeeded for us and may fail in Terraform, so that `try` can tell that it cannot tell.
   * @internal
   */
  doubts = 0;
  /** @internal */
  readonly secrets = new Secrets();
  /** @internal */
  readonly callWaits = new Map<ModuleNode, PendingWait | undefined>();
  /** The root variables read so far, as `var.NAME`, and `terraform.workspace`. @internal */
  readonly inputsRead = new Set<string>();
  /** The paths that calls have looked for in vain so far. @internal */
  readonly missingFiles = new Map<string, { readonly call: Call; readonly node: ModuleNode }>();
  /** They are gathered only where it is set. @internal */
  metTexts: MetTexts | undefined;
  /** Where it is set, it gathers the instances by each identifier that a formula gives them. @internal */
  bearers: Map<string, Set<string>> | undefined;
  #spent = 0;

  /** @internal */
  constructor(root: Root, catalog: Catalog, world: World) {
    // What is counted so far is another evaluation's.
    takeCountedParts();
    this.root = root;
    this.catalog = catalog;
    this.world = world;
    this.dialect = dialectOf(root.engine);
    this.graph = Graph.of(root.tree);
    this.top = new ModuleInstance(this, root.tree, undefined);
  }

  /** @internal */
  spend(steps: number, at?: Span): void {
    this.#spent += steps + takeCountedParts() / PARTS_PER_STEP;
    if (this.#spent <= BUDGET) return;
    throw new EvaluationError({
      message: TOO_LARGE,
      detail: `It takes more than ${BUDGET.toLocaleString('en-US')} steps. A large setproduct, range or nest of modules can cause this.`,
      at,
    });
  }

  /** Loops go through each opaque member of a set, although two of them may be one. @internal */
  noteLoopOver(collection: Value): void {
    if (collection.kind !== 'set' || this.world.kind === 'first-plan' || isConcrete(collection)) return;
    if (allProvablyDistinct(collection.items)) return;
    for (const item of collection.items) {
      const isDoubtful = collection.items.some((other) => other !== item && !provablyDistinct(item, other));
      if (isDoubtful && item.kind === 'opaque')
        for (const piece of piecesOf(item)) if (piece.kind === 'opaque') this.mayHaveMerged.add(fingerprint(piece));
    }
  }

  /** Every module instance, parents first. A call whose keys are not known has one instance that stands for all. */
  modules(from: ModuleInstance = this.top): Iterable<ModuleInstance> {
    return this.modulesIn(WHOLE, from);
  }

  /** @internal */
  modulesIn(footprint: Pick<Footprint, 'enters'>, from = this.top, found: ModuleInstance[] = []): ModuleInstance[] {
    found.push(from);
    for (const [name, node] of from.node.children) {
      if (footprint.enters(node)) for (const child of from.children(name)) this.modulesIn(footprint, child, found);
    }
    return found;
  }

  instancesOf(node: ModuleNode): readonly ModuleInstance[] {
    const name = node.path.at(-1);
    if (!node.parent || name === undefined) return [this.top];
    return this.instancesOf(node.parent).flatMap((parent) => parent.children(name));
  }
}
