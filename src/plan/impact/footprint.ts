import type { ModuleNode } from '../../config/model.ts';
import { modulePrefix, type Vertex } from '../graph.ts';

/** A part of a root. It goes by static addresses, so one footprint serves the root before and after an edit. */
export interface Footprint {
  /** Whether it holds anything of a module, or of one under it. */
  enters(node: ModuleNode): boolean;
  /** Takes the id of a vertex. */
  covers(id: string): boolean;
}

export const WHOLE: Footprint = { enters: () => true, covers: () => true };

export function footprintOf(vertices: Iterable<Vertex>): Footprint {
  const ids = new Set<string>();
  const prefixes = new Set(['']);
  for (const { id, node } of vertices) {
    ids.add(id);
    for (let around = node; around.parent && !prefixes.has(modulePrefix(around)); around = around.parent) {
      prefixes.add(modulePrefix(around));
    }
  }
  return { enters: (node) => prefixes.has(modulePrefix(node)), covers: (id) => ids.has(id) };
}
