import { staticAddress } from './address.ts';
import { footprintOfFindings, laterFindings } from './check.ts';
import type { Evaluation } from './evaluation.ts';
import { EvaluationError } from './evaluation-error.ts';
import { type Finding, originsOf, resourcesAwaited } from './finding.ts';
import type { Origin } from './trace.ts';
import type { World } from './world.ts';

/** A block may fail alike in a thousand instances of its module, and one plan answers for them all. */
const remembered = new WeakMap<Evaluation, Map<string, readonly Finding[]>>();

/** One unknown value can hide another, as in a list that is unknown as a whole. That shows once the first is known. */
export function hiddenOriginsOf(finding: Finding): Origin[] {
  const origins = originsOf(finding);
  const shown = origins.length;
  const created = new Set<string>();
  for (;;) {
    const awaited = origins.flatMap(resourcesAwaited).filter((address) => !created.has(address));
    if (awaited.length === 0) return origins.slice(shown);
    for (const address of awaited) created.add(address);
    const left = failuresOnceCreated(finding, new Set(created)).find(({ address }) => address === finding.address);
    if (left) origins.push(...originsOf(left));
  }
}

function failuresOnceCreated(finding: Finding, created: ReadonlySet<string>): readonly Finding[] {
  const { evaluation } = finding.module;
  const known = remembered.get(evaluation) ?? new Map<string, readonly Finding[]>();
  const key = [finding.staticAddress, ...created].join(' ');
  const failures = known.get(key) ?? plannedAgain(finding, created);
  remembered.set(evaluation, known.set(key, failures));
  return failures;
}

function plannedAgain(finding: Finding, created: ReadonlySet<string>): readonly Finding[] {
  const world: World = { kind: 'first-plan', exists: ({ address }) => created.has(staticAddress(address)) };
  try {
    return laterFindings(finding.root, finding.module.evaluation.catalog, world, footprintOfFindings([finding]));
  } catch (error) {
    if (error instanceof EvaluationError) return [];
    throw error;
  }
}
