import { type Graph, type ModuleNode, type Node, referencesIn, type Vertex } from '../../../src/codemod/api.ts';

/** What some code of a module refers to directly. */
export function verticesReadBy(code: readonly Node[], node: ModuleNode, graph: Graph): Vertex[] {
  return code.flatMap(referencesIn).flatMap((reference) => graph.resolve(node, reference) ?? []);
}
