import type { Module, Problem } from '../config/model.ts';
import type { Attribute } from '../hcl/ast.ts';
import { textOf } from '../hcl/edits.ts';
import { traversalsInValue } from './references.ts';

const MOST_NAMES_IN_CYCLE = 10;

/** The first cycle among a module's local values. */
export function cycleIn({ locals }: Module): Problem | undefined {
  const finished = new Set<string>();
  const trail = new Set<string>();
  const pending = [...locals.keys()].reverse().map((name) => ({ name, isLeaving: false }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { name, isLeaving } = next;
    const local = locals.get(name);
    if (!local || finished.has(name)) continue;
    if (isLeaving) {
      trail.delete(name);
      finished.add(name);
      continue;
    }
    if (trail.has(name))
      return { message: `local.${name} depends on itself`, detail: describeCycle([...trail], name), at: local };
    trail.add(name);
    pending.push({ name, isLeaving: true });
    for (const used of localsUsedBy(local)) pending.push({ name: used, isLeaving: false });
  }
  return undefined;
}

function describeCycle(trail: readonly string[], first: string): string {
  const names = trail.slice(trail.indexOf(first)).map((name) => `local.${name}`);
  const shown = names.length > MOST_NAMES_IN_CYCLE ? [...names.slice(0, MOST_NAMES_IN_CYCLE), '...'] : names;
  return [...shown, `local.${first}`].join(' -> ');
}

function localsUsedBy(local: Attribute): string[] {
  // Searching the text is quicker than reading the references.
  if (!textOf(local).includes('local')) return [];
  return traversalsInValue(local)
    .filter(({ root }) => root === 'local')
    .map(({ steps }) => String(steps[0]));
}
