import type { Catalog } from '../../catalog/facts.ts';
import type { State } from '../../config/state.ts';
import type { Workspace } from '../../config/workspace.ts';
import { formatAddress, hasKnownKeys } from '../../plan/address.ts';
import { impactOf } from '../../plan/impact/impact.ts';
import { fingerprint } from '../../plan/values/fingerprint.ts';
import { isConcrete } from '../../plan/values/value.ts';
import type { FixOptions } from '../fix.ts';
import type { Rewritten } from '../moves/deployments.ts';
import { evaluationIn } from '../moves/from-state.ts';
import { orProblems } from '../or-problems.ts';
import { compareByCases } from './cases.ts';
import { argumentsIn, type Difference, sideOf } from './compare.ts';
import { unsettledInNextPlan } from './pending-instances.ts';

/** A fix that changes no address needs no state, but one that is at hand may show that it would do harm. */
export function harmInState(roots: readonly Rewritten[], base: Workspace, options: FixOptions): string | undefined {
  for (const root of roots) {
    for (const state of options.states.atHand(base, root.before)) {
      const found = orProblems(() => ({
        harm: differenceByIdentifiers(root, state, options.catalog) ?? unsettledArgument(root, state, options.catalog),
      }));
      if ('harm' in found && found.harm) return `${found.harm} with the values in ${state.label}`;
    }
  }
  return undefined;
}

/** The proof takes identifiers to differ from all other values. A state may show two of them to be the same. */
function differenceByIdentifiers({ before, after }: Rewritten, state: State, catalog: Catalog): string | undefined {
  const evaluation = evaluationIn(withIdentifiersAlone(state, catalog), before, catalog);
  const comparisons = compareByCases(sideOf(evaluation, impactOf(before, after).values), after);
  const differences = comparisons.flatMap((each) => each.differences);
  // Where the state lacks a value, one side may have a single instance that stands for all.
  if (differences.some(({ before: was }) => was && !hasKnownKeys(was.address))) return undefined;
  const added = differences.find(({ before: was, after: is }) => !was && is?.kind === 'instance')?.after;
  if (added && hasKnownKeys(added.address)) return `add ${formatAddress(added.address)}`;
  return differences.find(changesKnownArgument)?.effect;
}

/** Terms may differ only because the state has some of their operands. */
function changesKnownArgument({ before, after }: Difference): boolean {
  if (!before || !after) return false;
  const now = argumentsIn(after);
  return [...argumentsIn(before)].some(([name, was]) => {
    const is = now.get(name);
    return is !== undefined && isConcrete(was) && isConcrete(is) && fingerprint(was) !== fingerprint(is);
  });
}

function unsettledArgument(root: Rewritten, state: State, catalog: Catalog): string | undefined {
  const unsettled = unsettledInNextPlan(root, state, catalog);
  return unsettled && `make ${unsettled.argument} unknown in the next plan`;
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
