import type { Catalog } from '../../catalog/facts.ts';
import type { Root } from '../../config/model.ts';
import { ignoresChangesTo } from '../../config/parse.ts';
import type { State } from '../../config/state.ts';
import { hasKnownKeys, staticAddress } from '../../plan/address.ts';
import { laterFindings } from '../../plan/check.ts';
import { Evaluation } from '../../plan/evaluation.ts';
import { originsOf, resourcesAwaited } from '../../plan/finding.ts';
import { impactOf } from '../../plan/impact/impact.ts';
import { unknownsIn } from '../../plan/values/pending.ts';
import type { Value } from '../../plan/values/value.ts';
import type { World } from '../../plan/world.ts';
import { evaluationIn } from '../moves/from-state.ts';
import { compareByCases } from './cases.ts';
import { argumentsIn, sideOf } from './compare.ts';
import { instancesIn } from './snapshot.ts';
import { partsOf } from './subterms.ts';

/** The operations whose result changes with each operand. */
const KEEPS_OPERANDS = /^(template|to .*|concat|flatten|join|jsonencode|sort|yamlencode)$/;

/** An argument of a deployed instance that the next plan cannot tell, although its value stays. */
export interface Unsettled {
  /** As in "the subnet_id of aws_instance.web". */
  readonly argument: string;
  /** The static addresses of the resources with the new instances that it waits for. */
  readonly pending: readonly string[];
}

/**
 * The original may fail on an instance that is yet to be added to a state, and would be applied in two stages. The fix
 * lets one plan go ahead, in which that instance can make a whole list or map unknown, and so replace what reads it.
 */
export function unsettledInNextPlan(
  { before, after }: { readonly before: Root; readonly after: Root },
  state: State,
  catalog: Catalog,
): Unsettled | undefined {
  const { order, values } = impactOf(before, after);
  const stored = evaluationIn(withoutTainted(state), before, catalog);
  const failures = laterFindings(before, catalog, nextPlanIn(stored.world), order);
  const blocking = new Set(failures.flatMap(originsOf).flatMap(resourcesAwaited));
  const [comparison] = blocking.size > 0 ? compareByCases(sideOf(stored, values), after) : [];
  if (!comparison) return undefined;

  const { evaluation, snapshot } = comparison.after;
  for (const instance of instancesIn(new Evaluation(after, catalog, nextPlanIn(evaluation.world)), values, 'managed')) {
    const item = instance.stored && snapshot.get(instance.id);
    if (!item) continue;
    for (const [name, value] of instance.arguments.entries) {
      const awaited = unknownsIn(value).flatMap(originsOf).flatMap(resourcesAwaited);
      const pending = awaited.filter((address) => blocking.has(address));
      if (pending.length === 0 || ignoresChangesTo(instance.resource.block, name)) continue;
      if (!holdsNewAttribute(argumentsIn(item).get(name)))
        return { argument: `the ${name} of ${staticAddress(instance.address)}`, pending };
    }
  }
  return undefined;
}

/** The same object where it can be, since what is worked out about a state is kept by that. */
function withoutTainted(state: State): State {
  const instances = state.instances.filter(({ isTainted }) => !isTainted);
  return instances.length < state.instances.length ? { ...state, instances } : state;
}

/** An instance whose key is opaque may well be in the state. */
function nextPlanIn(world: World): World {
  return { ...world, kind: 'first-plan', exists: ({ stored, address }) => Boolean(stored) || !hasKnownKeys(address) };
}

/**
 * Such an argument changes with or without the fix. An attribute that the state has is no term, and one that is only
 * searched or filtered may leave no trace.
 */
function holdsNewAttribute(value: Value | undefined): boolean {
  const parts = new Set(value && [value]);
  for (const part of parts) {
    if (part.kind === 'opaque' && part.operation === 'attribute') return true;
    const inner = part.kind === 'opaque' ? (KEEPS_OPERANDS.test(part.operation) ? part.operands : []) : partsOf(part);
    for (const each of inner) parts.add(each);
  }
  return false;
}
