import type { Root } from '../../config/model.ts';
import { Evaluation } from '../../plan/evaluation.ts';
import { LOOP_KEY, LOOPS } from '../../plan/expressions/loops.ts';
import { impactOf } from '../../plan/impact/impact.ts';
import { fingerprint } from '../../plan/values/fingerprint.ts';
import type { Value } from '../../plan/values/value.ts';
import { type Comparison, compare, counterpartOf, type Side, sideOf } from './compare.ts';
import { partsOf, subtermsOf } from './subterms.ts';
import { isUnchanged } from './unchanged.ts';

const MOST_CONDITIONS = 4;
const casesByEvaluation = new WeakMap<Evaluation, Map<string, Evaluation>>();

/**
 * Two forms of one choice, such as a filter inside a loop and a conditional around it, are different terms while the
 * condition is opaque. They are the same if they are for each of its two values.
 * Gives one comparison for each case, or else one that has differences.
 */
export function compareByCases(before: Side, rewritten: Root, unmatched?: Evaluation): Comparison[] {
  const comparison = compare(before, rewritten, unmatched);
  const { world } = before.evaluation;
  const condition = (world.assumptions?.size ?? 0) < MOST_CONDITIONS ? conditionAtDifference(comparison) : undefined;
  if (condition === undefined) return [comparison];
  const cases: Comparison[] = [];
  for (const assumed of [true, false]) {
    const inCase = compareByCases(caseOf(before, condition, assumed), rewritten);
    if (inCase.some(({ differences }) => differences.length > 0)) return [comparison];
    cases.push(...inCase);
  }
  return cases;
}

/** The same, as far as the edit reaches. It goes no further than a value that comes out as it was. */
export function compareEdit(
  before: Evaluation,
  rewritten: Root,
  impact = impactOf(before.root, rewritten),
): Comparison[] {
  const after = counterpartOf(before, rewritten);
  const footprint = impact.valuesUpTo((was, is) => isUnchanged([before, was], [after, is]));
  return compareByCases(sideOf(before, footprint), rewritten, after);
}

/** The drafts for one finding tend to turn on the same conditions. */
function caseOf({ evaluation, footprint }: Side, condition: string, assumed: boolean): Side {
  const { root, catalog, world } = evaluation;
  const cases = casesByEvaluation.get(evaluation) ?? new Map<string, Evaluation>();
  const key = `${assumed} ${condition}`;
  const assumptions = new Map(world.assumptions).set(condition, assumed);
  const inCase = cases.get(key) ?? new Evaluation(root, catalog, { ...world, assumptions });
  casesByEvaluation.set(evaluation, cases.set(key, inCase));
  return sideOf(inCase, footprint);
}

/** The innermost condition that is an operand of a term that only one side has. */
function conditionAtDifference({ before, after, differences }: Comparison): string | undefined {
  const sides = [differences.map((d) => d.before?.content), differences.map((d) => d.after?.content)].map(subtermsOf);
  const isCondition = (id: string): boolean =>
    before.evaluation.conditions.has(id) || after.evaluation.conditions.has(id);
  for (const [side, other] of [sides, sides.toReversed()]) {
    for (const [id, value] of side ?? []) {
      if (other?.has(id)) continue;
      const operands = partsOf(value).flatMap((part) =>
        part.kind === 'opaque' && part.operation === '!' ? part.operands : [part],
      );
      // A condition on a loop's own variable has no one value to assume.
      const found = operands.find((operand) => isCondition(fingerprint(operand)) && !variesInLoop(operand));
      if (found) return fingerprint(found);
    }
  }
  return undefined;
}

/** A loop that lies wholly inside the condition does not make it vary. */
function variesInLoop(condition: Value): boolean {
  const known = new Map<Value, ReadonlySet<string>>();
  const freeKeysIn = (value: Value): ReadonlySet<string> => {
    const earlier = known.get(value);
    if (earlier) return earlier;
    const parts = partsOf(value);
    const free = new Set(parts.flatMap((part) => [...freeKeysIn(part)]));
    const variable = parts.at(-1);
    if (value.kind === 'opaque' && value.operation === LOOP_KEY) free.add(fingerprint(value));
    if (value.kind === 'opaque' && LOOPS.has(value.operation) && variable) free.delete(fingerprint(variable));
    known.set(value, free);
    return free;
  };
  return freeKeysIn(condition).size > 0;
}
