import type { Catalog } from '../../catalog/facts.ts';
import type { State } from '../../config/state.ts';
import type { Workspace } from '../../config/workspace.ts';
import { formatAddress, hasKnownKeys } from '../../plan/address.ts';
import { impactOf } from '../../plan/impact/impact.ts';
import type { FixOptions } from '../fix.ts';
import type { Rewritten } from '../moves/deployments.ts';
import { evaluationIn } from '../moves/from-state.ts';
import { orProblems } from '../or-problems.ts';
import { compareByCases } from './cases.ts';
import { sideOf } from './compare.ts';

/**
 * The proof takes identifiers to differ from all other values. A fix that changes no address needs no state, but one that
 * is at hand may show two of them to be the same, and so an instance more.
 */
export function instanceAddedInState(
  roots: readonly Rewritten[],
  base: Workspace,
  options: FixOptions,
): string | undefined {
  for (const { before, after } of roots) {
    for (const state of options.states.atHand(base, before)) {
      const comparisons = orProblems(() =>
        compareByCases(
          sideOf(
            evaluationIn(withIdentifiersAlone(state, options.catalog), before, options.catalog),
            impactOf(before, after).values,
          ),
          after,
        ),
      );
      const differences = 'problems' in comparisons ? [] : comparisons.flatMap((each) => each.differences);
      // Where the state lacks a value, one side may have a single instance that stands for all.
      if (differences.some(({ before: was }) => was && !hasKnownKeys(was.address))) continue;
      const added = differences.find(({ before: was, after: is }) => !was && is?.kind === 'instance')?.after;
      if (added && hasKnownKeys(added.address))
        return `add ${formatAddress(added.address)} with the values in ${state.label}`;
    }
  }
  return undefined;
}

/** What follows from the configuration may be a change behind it. */
function withIdentifiersAlone(state: State, catalog: Catalog): State {
  const instances = state.instances.map((instance) => {
    const isLasting = ([name]: readonly [string, unknown]): boolean => {
      const { identifier, formula } = catalog.attribute(instance.mode, instance.type, [name]);
      return instance.mode === 'data' || (identifier === true && formula === undefined);
    };
    return { ...instance, attributes: Object.fromEntries(Object.entries(instance.attributes).filter(isLasting)) };
  });
  return { ...state, instances };
}
