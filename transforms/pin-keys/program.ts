import {
  type Block,
  type Context,
  childrenOf,
  descendants,
  type Expression,
  entriesOf,
  type Finding,
  type ForExpression,
  freeVariables,
  freshName,
  holdsUnknown,
  isEditable,
  isMapping,
  isSequence,
  loopScope,
  type Module,
  type ModuleInstance,
  type Node,
  type Scope,
  type Span,
  type Step,
  stepsOf,
  traversalOf,
  type Value,
  valueAt,
} from '../../src/codemod/api.ts';

/** The code has a form that cannot be re-keyed in the way that was tried. */
export class Stuck extends Error {}

/** A `module` block, and the module that holds it. */
export interface Caller {
  readonly call: Block;
  readonly module: Module;
}

/** The code around a finding, over all the roots that share it: who uses what, and with which values. */
export class Program {
  readonly steps: readonly Step[];
  readonly #context: Context;
  readonly #places = new Map<Node, { parent: Node | undefined; module: Module }>();
  readonly #uses = new Map<Module, Map<string, Expression[]>>();
  readonly #instances = new Map<Module, readonly ModuleInstance[]>();
  readonly #values = new Map<Expression, readonly Value[]>();

  constructor(finding: Finding, context: Context) {
    this.steps = stepsOf(finding);
    this.#context = context;
    for (const { node } of [finding.module, ...this.steps.map(({ scope }) => scope.module)]) this.#index(node.module);
  }

  isEditable(span: Span): boolean {
    return isEditable(span, this.#context);
  }

  /** Whether the unknown value passes through the node on its way to the failure. */
  isOnPath(node: Node): boolean {
    const holder = node.kind === 'object-item' ? this.parentOf(node) : node;
    return this.steps.some(({ expression }) => expression === holder);
  }

  moduleOf(node: Node): Module {
    const place = this.#places.get(node);
    if (!place) throw new Stuck();
    return place.module;
  }

  parentOf(node: Node): Node | undefined {
    return this.#places.get(node)?.parent;
  }

  /** Nearest first. */
  ancestorsOf(node: Node): Node[] {
    const parent = this.parentOf(node);
    return parent ? [parent, ...this.ancestorsOf(parent)] : [];
  }

  topBlockOf(node: Node): Block {
    const block = this.ancestorsOf(node).findLast((ancestor) => ancestor.kind === 'block');
    if (!block) throw new Stuck();
    return block;
  }

  /** The loops whose variables the node can see, nearest first. */
  loopsAround(node: Node): ForExpression[] {
    return this.ancestorsOf(node)
      .filter((ancestor) => ancestor.kind === 'for')
      .filter(({ collection }) => node.start >= collection.end);
  }

  /** The names that mean something at the node, and nothing in a new `locals` block. */
  boundNamesAt(node: Node): Set<string> {
    const loops = this.loopsAround(node).flatMap(({ keyName, valueName }) => [keyName?.name ?? '', valueName.name]);
    const iterators = this.ancestorsOf(node).flatMap((block) =>
      block.kind === 'block' && block.type === 'dynamic' ? block.labels : [],
    );
    return new Set(['each', 'count', 'self', ...loops, ...iterators]);
  }

  isClosed(expression: Expression): boolean {
    const bound = this.boundNamesAt(expression);
    return !freeVariables(expression).some(({ name }) => bound.has(name));
  }

  /** A name for a loop variable at the node that hides nothing. */
  freeNameAt(node: Node, wanted: string, others: readonly string[] = []): string {
    const taken = new Set([...this.boundNamesAt(node), ...others]);
    for (const part of descendants(node)) {
      if (part.kind === 'variable') taken.add(part.name);
      if (part.kind === 'for') taken.add(part.valueName.name).add(part.keyName?.name ?? '');
    }
    return freshName(wanted, (name) => taken.has(name));
  }

  /** The references to `local.ids`, `module.vpc`, `data.aws_vpc.main` or the like. */
  usesOf(module: Module, address: string): readonly Expression[] {
    return this.#index(module).get(address) ?? [];
  }

  instancesOf(module: Module): readonly ModuleInstance[] {
    let instances = this.#instances.get(module);
    if (!instances) {
      const { plan, workspace } = this.#context;
      const path = module.files[0]?.source.path ?? module.dir;
      const plans = new Set([plan, ...(workspace.isEditable(path) ? this.#context.plansUsing(path) : [])]);
      instances = [...plans].flatMap(({ evaluation }) =>
        [...evaluation.modules()].filter(({ node }) => node.module.dir === module.dir),
      );
      this.#instances.set(module, instances);
    }
    return instances;
  }

  /** With the calls that have no instance at present. Undefined where the module is also a root or a library. */
  callersOf(module: Module): Caller[] | undefined {
    const callers = new Map<Block, Caller>();
    const nodes = new Set(this.instancesOf(module).map(({ evaluation }) => evaluation.root.tree));
    for (const node of nodes) {
      for (const child of node.children.values()) nodes.add(child);
      if (node.module.dir !== module.dir) continue;
      if (!node.parent || !node.call) return undefined;
      this.#index(node.parent.module);
      callers.set(node.call, { call: node.call, module: node.parent.module });
    }
    return [...callers.values()];
  }

  calledBy(module: Module, name: string): Module | undefined {
    const called = this.instancesOf(module)[0]?.node.children.get(name)?.module;
    if (called) this.#index(called);
    return called;
  }

  /** One for each instance and pass of a loop in which the expression has a value. */
  valuesOf(expression: Expression): readonly Value[] {
    let values = this.#values.get(expression);
    if (!values) {
      values = this.scopesOf(expression).flatMap((scope) => valueAt(expression, scope) ?? []);
      this.#values.set(expression, values);
    }
    return values;
  }

  /** Whether it is known while planning. What has no value at present, as in a branch not taken, goes by its references. */
  isKnown(expression: Expression): boolean {
    if (!this.#values.has(expression) && this.#isUnknownHere(expression)) return false;
    const values = this.valuesOf(expression);
    if (values.some(holdsUnknown)) return false;
    if (values.some((value) => !isSequence(value) || value.items.length > 0)) return true;
    const module = this.moduleOf(expression);
    return ![...descendants(expression)].some((node) => {
      const address = addressOf(node) ?? '';
      return module.resources.get(address)?.mode === 'managed' || address.startsWith('module.');
    });
  }

  scopesOf(node: Node): Scope[] {
    const scopes = this.#scopesIn(this.instancesOf(this.moduleOf(node)), node);
    return scopes.length > 0 ? scopes : this.steps.flatMap((step) => (step.expression === node ? [step.scope] : []));
  }

  /** The root at hand often settles it, which spares planning every other caller of a shared module. */
  #isUnknownHere(expression: Expression): boolean {
    const { dir } = this.moduleOf(expression);
    const instances = [...this.#context.plan.evaluation.modules()].filter(({ node }) => node.module.dir === dir);
    return this.#scopesIn(instances, expression)
      .flatMap((scope) => valueAt(expression, scope) ?? [])
      .some(holdsUnknown);
  }

  #scopesIn(instances: readonly ModuleInstance[], node: Node): Scope[] {
    const block = this.topBlockOf(node);
    let scopes = instances.flatMap((instance) => blockScopes(instance, block, node));
    for (const loop of this.loopsAround(node).toReversed()) {
      scopes = scopes.flatMap((scope) => {
        const collection = valueAt(loop.collection, scope);
        const entries = collection && (isSequence(collection) || isMapping(collection)) ? entriesOf(collection) : [];
        return entries.map((entry) => loopScope(loop, entry, scope));
      });
    }
    return scopes;
  }

  #index(module: Module): ReadonlyMap<string, readonly Expression[]> {
    const known = this.#uses.get(module);
    if (known) return known;
    const uses = new Map<string, Expression[]>();
    this.#uses.set(module, uses);
    for (const node of module.files.flatMap(({ body }) => [...descendants(body)])) {
      for (const child of childrenOf(node)) this.#places.set(child, { parent: node, module });
      const address = addressOf(node);
      if (address && node.kind === 'member') uses.set(address, [...(uses.get(address) ?? []), node]);
    }
    return uses;
  }
}

/** The address, where the node is a reference to a whole named value or block. */
export function addressOf(node: Node): string | undefined {
  const traversal = node.kind === 'member' ? traversalOf(node) : undefined;
  if (!traversal) return undefined;
  const { root, steps } = traversal;
  return steps.length === (root === 'data' || root === 'ephemeral' ? 2 : 1) ? [root, ...steps].join('.') : undefined;
}

export function blockAddress({ type, labels }: Block): string {
  return [...(type === 'resource' ? [] : [type]), ...labels].join('.');
}

function blockScopes(instance: ModuleInstance, block: Block, node: Node): Scope[] {
  const repetition = block.body.attributes.get('for_each') ?? block.body.attributes.get('count');
  if (!repetition || (node.start >= repetition.start && node.end <= repetition.end)) return [instance.scope];
  if (block.type === 'module')
    return instance.children(block.labels[0] ?? '').flatMap((child) => child.callScope ?? []);
  const resource = instance.node.module.resources.get(blockAddress(block));
  return resource ? instance.instances(resource).map(({ scope }) => scope) : [instance.scope];
}
