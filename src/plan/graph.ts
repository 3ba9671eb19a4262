import type { ModuleNode, Resource } from '../config/model.ts';
import { isOutOfSight } from '../config/tree.ts';
import type { Block } from '../hcl/ast.ts';
import { hasAttribute } from '../hcl/outline/lazy-tree.ts';
import { Dependents } from './dependents.ts';
import { localProviderName, resolveProvider } from './providers.ts';
import {
  BUILT_IN_NAMES,
  dependenciesOf,
  type Named,
  type Reference,
  referencesIn,
  traversalsInBlock,
  traversalsInValue,
} from './references.ts';

/**
 * `start` is where a module call's `count`, `for_each` and `depends_on` are settled, and `end` is all that the call holds.
 * `unseen` stands for the resources of a module that is not installed, and `unseen-output` for an output of one, which
 * may wait for all of the module or for none of it.
 */
export type VertexKind =
  'resource' | 'variable' | 'local' | 'output' | 'provider' | 'start' | 'end' | 'unseen' | 'unseen-output';

export interface Vertex {
  /** The static address, such as `module.eks.aws_iam_role.this` or `module.eks.var.name`. */
  readonly id: string;
  readonly kind: VertexKind;
  readonly node: ModuleNode;
  readonly name: string;
  readonly resource: Resource | undefined;
}

const PREFIXES: Readonly<Record<VertexKind, string>> = {
  resource: '',
  variable: 'var.',
  local: 'local.',
  output: 'output.',
  provider: 'provider.',
  start: '(start)',
  end: '(end)',
  unseen: '(resources)',
  'unseen-output': '(output)',
};
const graphs = new WeakMap<ModuleNode, Graph>();

export const modulePrefix = (node: ModuleNode): string => node.prefix;

export const vertexId = (node: ModuleNode, kind: VertexKind, name = ''): string => node.prefix + PREFIXES[kind] + name;

/** Takes the static address of a module call. */
export const startId = (call: string): string => `${call}.${PREFIXES.start}`;

export function isRepeated(block: Block | undefined): boolean {
  return block !== undefined && (hasAttribute(block, 'count') || hasAttribute(block, 'for_each'));
}

export function isManaged(vertex: Vertex): boolean {
  return vertex.kind === 'unseen' || vertex.resource?.mode === 'managed';
}

/** What waits for what. Like Terraform's, it follows references whether or not they are evaluated. */
export class Graph {
  /** The references met so far that lead nowhere, each as the module's prefix and the name. @internal */
  readonly undeclared = new Set<string>();
  /** @internal */
  readonly dependents = new Dependents(this);
  readonly #vertices = new Map<ModuleNode, Map<VertexKind, Map<string, Vertex>>>();
  readonly #edges = new Map<Vertex, readonly Vertex[]>();

  /** @internal */
  static of(tree: ModuleNode): Graph {
    const graph = graphs.get(tree) ?? new Graph();
    graphs.set(tree, graph);
    return graph;
  }

  /** A quick collection of garbage keeps all that a WeakMap holds, so this frees a root much sooner. @internal */
  static forget(tree: ModuleNode): void {
    graphs.delete(tree);
  }

  vertex(node: ModuleNode, kind: VertexKind, name = ''): Vertex {
    let tables = this.#vertices.get(node);
    if (!tables) {
      tables = new Map();
      this.#vertices.set(node, tables);
    }
    let table = tables.get(kind);
    if (!table) {
      table = new Map();
      tables.set(kind, table);
    }
    let vertex = table.get(name);
    if (!vertex) {
      const resource = kind === 'resource' ? node.module.resources.get(name) : undefined;
      vertex = { id: vertexId(node, kind, name), kind, node, name, resource };
      table.set(name, vertex);
    }
    return vertex;
  }

  /** What a reference in a module makes its holder wait for. */
  resolve(node: ModuleNode, { root, steps }: Named): Vertex | undefined {
    if (BUILT_IN_NAMES.has(root) || steps.length === 0) return undefined;
    const { variables, locals, resources } = node.module;
    const name = String(steps[0]);
    if (root === 'var' && variables.has(name)) return this.vertex(node, 'variable', name);
    if (root === 'local' && locals.has(name)) return this.vertex(node, 'local', name);
    const child = root === 'module' ? node.children.get(name) : undefined;
    if (child) {
      const output = steps[isRepeated(child.call) ? 2 : 1];
      if (child.module.outputs.has(String(output))) return this.vertex(child, 'output', String(output));
      if (output !== undefined && isOutOfSight(child)) return this.vertex(child, 'unseen-output');
      if (output !== undefined) this.undeclared.add(vertexId(child, 'output', String(output)));
      return this.vertex(child, 'end');
    }
    const hasMode = root === 'data' || root === 'ephemeral' || root === 'resource';
    const address = hasMode ? `${root === 'resource' ? '' : `${root}.`}${name}.${steps[1]}` : `${root}.${name}`;
    if (resources.has(address)) return this.vertex(node, 'resource', address);
    this.undeclared.add(node.prefix + address);
    return undefined;
  }

  /** What a vertex waits for directly. */
  edges(vertex: Vertex): readonly Vertex[] {
    let edges = this.#edges.get(vertex);
    if (!edges) {
      edges = this.#findEdges(vertex);
      if (edges.length > 2 || edges[0] === edges[1]) edges = [...new Set(edges)];
      this.#edges.set(vertex, edges);
    }
    return edges;
  }

  /** What waits for a vertex directly. */
  users(vertex: Vertex): readonly Vertex[] {
    return this.dependents.usersOf(vertex);
  }

  /** What a vertex's value comes from directly, without what it only waits for. @internal */
  sources(vertex: Vertex): readonly Vertex[] {
    const { kind, node, name, resource } = vertex;
    const { module, parent, call } = node;
    if (kind === 'variable' || kind === 'local' || kind === 'provider') return this.edges(vertex);
    if (kind === 'start') return parent && call ? this.#startEdges(parent, call, []) : [];
    const start = this.vertex(node, 'start');
    if (kind === 'end') {
      const outputs = [...module.outputs.keys()].map((output) => this.vertex(node, 'output', output));
      return [start, ...outputs, ...(isOutOfSight(node) && parent && call ? this.#reads(parent, call) : [])];
    }
    const block = kind === 'output' ? module.outputs.get(name) : resource?.block;
    if (!block) return [start];
    if (hasAttribute(block, 'depends_on')) return [start, ...this.#reads(node, block)];
    return this.edges(vertex).filter((earlier) => earlier.kind !== 'provider');
  }

  /** The vertices, and all that they may wait for, or surely do. */
  closure(vertices: Iterable<Vertex>, certainty: 'may' | 'surely' = 'may'): Set<Vertex> {
    const reached = new Set(vertices);
    for (const vertex of reached) {
      if (certainty === 'surely' && vertex.kind === 'unseen-output') continue;
      for (const earlier of this.edges(vertex)) reached.add(earlier);
    }
    return reached;
  }

  /** A vertex on a cycle that these lead to, if there is one. It passes only through those that `within` takes. @internal */
  findCycle(from: readonly Vertex[], within: (id: string) => boolean = () => true): Vertex | undefined {
    const finished = new Map<Vertex, boolean>();
    // Undefined marks where the last vertex on the trail is left.
    const pending: (Vertex | undefined)[] = [...from];
    const trail: Vertex[] = [];
    let onCycle: Vertex | undefined;
    while (pending.length > 0) {
      const next = pending.pop();
      const left = next ? undefined : trail.pop();
      if (left) finished.set(left, true);
      if (!next) continue;
      const state = finished.get(next);
      if (state === false) onCycle ??= next;
      if (state !== undefined) continue;
      finished.set(next, false);
      trail.push(next);
      pending.push(undefined);
      for (const earlier of this.edges(next)) if (within(earlier.id)) pending.push(earlier);
    }
    return onCycle;
  }

  #findEdges({ kind, node, name, resource }: Vertex): Vertex[] {
    const { module, parent, call } = node;
    const start = this.vertex(node, 'start');
    switch (kind) {
      case 'start':
        return parent && call ? this.#startEdges(parent, call, dependenciesOf(call)) : [];
      case 'end':
        return [start, ...this.#contents(node)];
      case 'unseen-output':
        return [this.vertex(node, 'end')];
      case 'unseen':
        return [start];
      case 'variable': {
        const argument = call?.body.attributes.get(name);
        return parent && argument ? this.#resolveAll(parent, traversalsInValue(argument), [start]) : [start];
      }
      case 'local': {
        const local = module.locals.get(name);
        return this.#resolveAll(node, local ? traversalsInValue(local) : [], [start]);
      }
      case 'resource': {
        const provider = resource && resolveProvider(node, localProviderName(resource));
        const first = provider ? [start, this.vertex(provider.node, 'provider', provider.name)] : [start];
        return this.#blockEdges(node, resource?.block, first);
      }
      default:
        return this.#blockEdges(node, (kind === 'output' ? module.outputs : module.providers).get(name), [start]);
    }
  }

  #startEdges(parent: ModuleNode, call: Block, awaited: readonly Reference[]): Vertex[] {
    const repetition = call.body.attributes.get('count') ?? call.body.attributes.get('for_each');
    const settings = [...(repetition ? [repetition] : []), ...call.body.blocks];
    return [this.vertex(parent, 'start'), ...this.#resolveAll(parent, [...settings.flatMap(referencesIn), ...awaited])];
  }

  #contents(node: ModuleNode): Vertex[] {
    const { module, parent, call } = node;
    const all = (kind: VertexKind, names: Iterable<string>): Vertex[] =>
      [...names].map((name) => this.vertex(node, kind, name));
    return [
      ...all('resource', module.resources.keys()),
      ...all('variable', module.variables.keys()),
      ...all('local', module.locals.keys()),
      ...all('output', module.outputs.keys()),
      ...[...node.children.values()].map((child) => this.vertex(child, 'end')),
      ...(node.origin === 'absent' ? [this.vertex(node, 'unseen')] : []),
      ...(isOutOfSight(node) && parent ? this.#blockEdges(parent, call, []) : []),
    ];
  }

  #blockEdges(node: ModuleNode, block: Block | undefined, found: Vertex[]): Vertex[] {
    if (!block) return found;
    return this.#resolveAll(node, dependenciesOf(block), this.#resolveAll(node, traversalsInBlock(block), found));
  }

  #reads(node: ModuleNode, block: Block): Vertex[] {
    return this.#resolveAll(node, traversalsInBlock(block, block.body.attributes.get('depends_on')));
  }

  #resolveAll(node: ModuleNode, references: readonly Named[], found: Vertex[] = []): Vertex[] {
    for (const reference of references) {
      const vertex = this.resolve(node, reference);
      if (vertex) found.push(vertex);
    }
    return found;
  }
}
