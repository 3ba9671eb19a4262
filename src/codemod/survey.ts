import type { Module, ModuleNode, Problem, Root } from '../config/model.ts';
import { someNodeUnder } from '../config/tree.ts';
import type { Finding } from '../plan/finding.ts';
import { cycleIn } from '../plan/local-cycles.ts';
import { undeclaredIn } from '../plan/undeclared.ts';
import { IgnoreLedger } from './ignore-ledger.ts';
import type { Session } from './session.ts';

export interface RootSurvey {
  readonly findings: readonly Finding[];
  /** With any of these, the root has no plan. */
  readonly problems: readonly Problem[];
  readonly modulesOutOfSight: number;
}

function holdsAbsent(node: ModuleNode): boolean {
  return someNodeUnder(node, ({ origin }) => origin === 'absent');
}

/** What fails in the files as they are on disk. Each root is checked when it is first asked about. */
export class Survey {
  readonly start: Session;
  readonly ignores = new IgnoreLedger();
  readonly #roots = new Map<string, RootSurvey>();
  /** Planned before their own check, as callers of a module that a search asked about. The next search may ask too. */
  readonly #inDemand = new Set<string>();
  readonly #faults = new WeakMap<Module, readonly Problem[]>();
  readonly #onProgress: ((done: number, total: number, dir: string) => void) | undefined;

  constructor(start: Session, onProgress?: (done: number, total: number, dir: string) => void) {
    this.start = start;
    this.#onProgress = onProgress;
  }

  has(dir: string): boolean {
    return this.#roots.has(dir);
  }

  of(dir: string): RootSurvey {
    const survey = this.#roots.get(dir) ?? this.#check(dir);
    this.#roots.set(dir, survey);
    return survey;
  }

  /** Checks a root, and frees it unless something fails in it or it is in demand. */
  finish(dir: string): void {
    const { findings, problems } = this.of(dir);
    if (findings.length === 0 && problems.length === 0 && !this.#inDemand.has(dir)) this.start.release(dir);
  }

  /** The selected roots that have findings. */
  failing(): string[] {
    const { selected } = this.start.workspace;
    for (const dir of selected) if (!this.has(dir)) this.finish(dir);
    return selected.filter((dir) => this.of(dir).findings.length > 0);
  }

  #check(dir: string): RootSurvey {
    this.#onProgress?.(this.#roots.size, this.start.workspace.selected.length, dir);
    if (this.start.hasPlanned(dir)) this.#inDemand.add(dir);
    const plans = this.start.plans(dir);
    if ('problems' in plans) return { findings: [], problems: plans.problems, modulesOutOfSight: 0 };
    const root = plans[0]?.evaluation.root;
    const faults = root ? [...new Set(this.#faultsUnder(root.tree, root))] : [];
    if (faults.length > 0) return { findings: [], problems: faults, modulesOutOfSight: 0 };
    this.ignores.note(dir, plans);
    const nodes = plans.flatMap(({ evaluation }) =>
      evaluation.modulesIn({ enters: holdsAbsent }).map(({ node }) => node),
    );
    const absent = nodes.filter(({ origin }) => origin === 'absent').map(({ path }) => path.join());
    return { findings: this.start.findings(dir), problems: [], modulesOutOfSight: new Set(absent).size };
  }

  /** What Terraform rejects in the repository's own modules, and evaluation would meet only by chance. */
  #faultsUnder(node: ModuleNode, root: Root): Problem[] {
    if (node.origin !== 'local') return [];
    const { module } = node;
    // Terragrunt can generate declarations into the module that it deploys.
    const isUnit = node === root.tree && root.terragruntFile !== undefined;
    const own = isUnit ? [] : (this.#faults.get(module) ?? this.#faultsIn(node));
    if (!isUnit) this.#faults.set(module, own);
    return [...own, ...[...node.children.values()].flatMap((child) => this.#faultsUnder(child, root))];
  }

  #faultsIn(node: ModuleNode): Problem[] {
    const isExcused = (): boolean => this.start.workspace.mayGetGeneratedFiles(node.module.dir);
    const cycle = cycleIn(node.module);
    return [...undeclaredIn(node, isExcused), ...(cycle ? [cycle] : [])];
  }
}
