import type { AttributeFact, Catalog } from '../../catalog/facts.ts';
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
function differenceByIdentifiers(root: Rewritten, state: State, catalog: Catalog): string | undefined {
  const lasting = differencesIn(root, state, catalog, (fact) => fact.identifier === true && fact.formula === undefined);
  const harm = addedInstance(lasting) ?? lasting.find(changesKnownArgument)?.effect;
  if (harm) return harm;
  // What follows from the configuration may be a change behind it. That swaps instances, and does not make more.
  const all = differencesIn(root, state, catalog, (fact) => fact.identifier === true);
  return all.some(({ before, after }) => before && !after) ? undefined : addedInstance(all);
}

function differencesIn(
  { before, after }: Rewritten,
  state: State,
  catalog: Catalog,
  isKept: (fact: AttributeFact) => boolean,
): Difference[] {
  const evaluation = evaluationIn(withAttributes(state, catalog, isKept), before, catalog);
  const comparisons = compareByCases(sideOf(evaluation, impactOf(before, after).values), after);
  const differences = comparisons.flatMap((each) => each.differences);
  // Where the state lacks a value, one side may have a single instance that stands for all.
  return differences.some(({ before: was }) => was && !hasKnownKeys(was.address)) ? [] : differences;
}

function addedInstance(differences: readonly Difference[]): string | undefined {
  const added = differences.find(({ before, after }) => !before && after?.kind === 'instance')?.after;
  return added && hasKnownKeys(added.address) ? `add ${formatAddress(added.address)}` : undefined;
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

/** Of a managed resource, only the attributes that are kept stay. */
function withAttributes(state: State, catalog: Catalog, isKept: (fact: AttributeFact) => boolean): State {
  const instances = state.instances.map((instance) => {
    const stays = ([name]: readonly [string, unknown]): boolean =>
      instance.mode === 'data' || isKept(catalog.attribute(instance.mode, instance.type, [name]));
    return { ...instance, attributes: Object.fromEntries(Object.entries(instance.attributes).filter(stays)) };
  });
  return { ...state, instances };
}
