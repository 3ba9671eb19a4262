import type { EnginePlan, PlannedChange } from './engine-plan.ts';

const HARMLESS = new Set(['move', 'noop', 'read']);

/** What the second plan would do that the first would not, as in "delete aws_vpc.main". Creates come last. */
export function addedEffects(before: EnginePlan, after: EnginePlan): string[] {
  const isWhole = before.errors.length === 0;
  const keyOf = ({ action, address, previousAddress }: PlannedChange): string =>
    `${action} ${previousAddress ?? address}`;
  const [earlier, later] = [new Set(before.changes.map(keyOf)), new Set(after.changes.map(keyOf))];

  // An object that is yet to be created has no state to move, so it may turn up under any new address.
  const renamed = new Map<string, number>();
  for (const change of before.changes) {
    if (change.action === 'create' && !later.has(keyOf(change)))
      renamed.set(change.type, (renamed.get(change.type) ?? 0) + 1);
  }
  const effects: string[] = [];
  const isCreate = ({ action }: PlannedChange): number => Number(action === 'create');
  for (const change of after.changes.toSorted((a, b) => isCreate(a) - isCreate(b))) {
    const { action, address, type } = change;
    if (HARMLESS.has(action) || earlier.has(keyOf(change))) continue;
    // A plan that fails lists only a part of what it would create or import.
    if (!isWhole && (action === 'create' || action === 'import')) continue;
    const spare = action === 'create' ? (renamed.get(type) ?? 0) : 0;
    if (spare > 0) renamed.set(type, spare - 1);
    else effects.push(`${action} ${address}`);
  }
  const outputs = isWhole ? after.changedOutputs.filter((name) => !before.changedOutputs.includes(name)) : [];
  return [...effects, ...outputs.map((name) => `change the output ${name}`)];
}
