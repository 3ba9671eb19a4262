import type { ModuleNode } from '../config/model.ts';
import { isOutOfSight } from '../config/tree.ts';
import type { Graph, Vertex } from './graph.ts';

/** A graph the other way round. It follows the edges of a module only once a question needs them. */
export class Dependents {
  readonly #graph: Graph;
  readonly #users = new Map<Vertex, Vertex[]>();
  readonly #followed = new Set<Vertex>();
  readonly #searched = new Set<ModuleNode>();
  readonly #sources = new Map<Vertex, ReadonlySet<Vertex>>();

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  usersOf(vertex: Vertex): readonly Vertex[] {
    const { kind, node } = vertex;
    if (kind === 'provider') this.#searchAllUnder(node);
    else this.#search(node);
    if (node.parent && (kind === 'output' || kind === 'end' || kind === 'unseen-output')) this.#search(node.parent);
    return this.#users.get(vertex) ?? [];
  }

  /** The vertices, and all that waits for them. */
  waitingFor(vertices: Iterable<Vertex>): Set<Vertex> {
    const reached = new Set(vertices);
    for (const vertex of reached) for (const user of this.usersOf(vertex)) reached.add(user);
    return reached;
  }

  /** The vertices, and all whose value comes from theirs. */
  reading(vertices: Iterable<Vertex>): Set<Vertex> {
    const reached = new Set(vertices);
    for (const vertex of reached) {
      // The one value whose source is not among its edges: it waits for the module's end, and comes from its keys.
      if (vertex.kind === 'start' && isOutOfSight(vertex.node))
        reached.add(this.#graph.vertex(vertex.node, 'unseen-output'));
      for (const user of this.usersOf(vertex)) {
        if (!reached.has(user) && this.#sourcesOf(user).has(vertex)) reached.add(user);
      }
    }
    return reached;
  }

  #sourcesOf(vertex: Vertex): ReadonlySet<Vertex> {
    const sources = this.#sources.get(vertex) ?? new Set(this.#graph.sources(vertex));
    this.#sources.set(vertex, sources);
    return sources;
  }

  #searchAllUnder(node: ModuleNode): void {
    this.#search(node);
    for (const child of node.children.values()) this.#searchAllUnder(child);
  }

  /** Follows the edges of a module's own vertices, and of those whose code stands in its calls. */
  #search(node: ModuleNode): void {
    if (this.#searched.has(node)) return;
    this.#searched.add(node);
    const graph = this.#graph;
    const end = graph.vertex(node, 'end');
    this.#follow(end);
    for (const part of graph.edges(end)) if (part.node === node) this.#follow(part);
    if (isOutOfSight(node)) this.#follow(graph.vertex(node, 'unseen-output'));
    // A module's end does not wait for a provider that nothing uses.
    for (const name of node.module.providers.keys()) this.#follow(graph.vertex(node, 'provider', name));
    for (const child of node.children.values()) {
      this.#follow(graph.vertex(child, 'start'));
      if (isOutOfSight(child)) this.#follow(graph.vertex(child, 'end'));
      for (const name of child.call?.body.attributes.keys() ?? []) {
        if (child.module.variables.has(name)) this.#follow(graph.vertex(child, 'variable', name));
      }
    }
  }

  #follow(user: Vertex): void {
    if (this.#followed.has(user)) return;
    this.#followed.add(user);
    for (const used of this.#graph.edges(user)) {
      const users = this.#users.get(used);
      if (users) users.push(user);
      else this.#users.set(used, [user]);
    }
  }
}
