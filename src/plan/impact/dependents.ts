import type { ModuleNode } from '../../config/model.ts';
import { Graph, type Vertex } from '../graph.ts';

type Users = Map<Vertex, Vertex[]>;

/** Not by the tree: one that is freed and used again has a new graph, with new vertices. */
const byGraph = new WeakMap<Graph, Dependents>();

/** A root's graph the other way round. Making it visits all of the graph. */
export class Dependents {
  readonly #waiters: Users = new Map();
  readonly #readers: Users = new Map();

  static of(tree: ModuleNode): Dependents {
    const graph = Graph.of(tree);
    const dependents = byGraph.get(graph) ?? new Dependents(tree, graph);
    byGraph.set(graph, dependents);
    return dependents;
  }

  private constructor(tree: ModuleNode, graph: Graph) {
    for (const vertex of graph.closure([graph.vertex(tree, 'end'), ...providersUnder(tree, graph)])) {
      for (const earlier of graph.edges(vertex)) note(this.#waiters, earlier, vertex);
      for (const source of graph.sources(vertex)) note(this.#readers, source, vertex);
    }
  }

  directlyWaitingFor(vertex: Vertex): readonly Vertex[] {
    return this.#waiters.get(vertex) ?? [];
  }

  /** The vertices, and all that waits for them. */
  waitingFor(vertices: Iterable<Vertex>): Set<Vertex> {
    return spread(this.#waiters, vertices);
  }

  /** The vertices, and all whose value comes from theirs. */
  reading(vertices: Iterable<Vertex>): Set<Vertex> {
    return spread(this.#readers, vertices);
  }
}

/** A module's end does not wait for a provider that nothing uses. */
function providersUnder(node: ModuleNode, graph: Graph): Vertex[] {
  const own = [...node.module.providers.keys()].map((name) => graph.vertex(node, 'provider', name));
  return [...own, ...[...node.children.values()].flatMap((child) => providersUnder(child, graph))];
}

function note(users: Users, used: Vertex, user: Vertex): void {
  const known = users.get(used);
  if (known) known.push(user);
  else users.set(used, [user]);
}

function spread(users: Users, from: Iterable<Vertex>): Set<Vertex> {
  const reached = new Set(from);
  for (const vertex of reached) for (const user of users.get(vertex) ?? []) reached.add(user);
  return reached;
}
