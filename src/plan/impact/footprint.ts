import type { ModuleNode } from '../../config/model.ts';
import { modulePrefix, type Vertex, type VertexKind, vertexId } from '../graph.ts';

/** A part of a root. It goes by static addresses, so one footprint serves the root before and after an edit. */
export interface Footprint {
  /** Whether it holds anything of a module, or of one under it. */
  enters(node: ModuleNode): boolean;
  /** Takes the id of a vertex. */
  covers(id: string): boolean;
  /** The names of the vertices that it covers, in whichever module, if they can be listed. */
  readonly names?: ReadonlySet<string>;
}

export const WHOLE: Footprint = { enters: () => true, covers: () => true };

export function footprintOf(vertices: Iterable<Vertex>): Footprint {
  const ids = new Set<string>();
  const names = new Set<string>();
  const prefixes = new Set(['']);
  for (const { id, node, name } of vertices) {
    ids.add(id);
    names.add(name);
    for (let around = node; around.parent && !prefixes.has(modulePrefix(around)); around = around.parent) {
      prefixes.add(modulePrefix(around));
    }
  }
  return { enters: (node) => prefixes.has(modulePrefix(node)), covers: (id) => ids.has(id), names };
}

export function unionOf(first: Footprint, second: Footprint): Footprint {
  return {
    enters: (node) => first.enters(node) || second.enters(node),
    covers: (id) => first.covers(id) || second.covers(id),
    names: first.names && second.names && new Set([...first.names, ...second.names]),
  };
}

/** Most parts of a module are ruled out by their names, which is quicker than spelling out their ids. */
export function coversPart(footprint: Footprint, node: ModuleNode, kind: VertexKind, name: string): boolean {
  if (footprint === WHOLE) return true;
  return footprint.names?.has(name) !== false && footprint.covers(vertexId(node, kind, name));
}
