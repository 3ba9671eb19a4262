import type { State, StateInstance } from '../../config/state.ts';
import { staticAddress } from '../../plan/address.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import { fromJson } from '../../plan/values/json.ts';
import { type Leaf, leavesOf, partAt, textOfLeaf } from './leaves.ts';
import { fitsOf, isMisfit } from './state-fit.ts';

/** An argument that the state has in another form than the code, where a plan may not put that right. */
export interface KeptArgument {
  /** As in "the name of aws_instance.web". */
  readonly label: string;
  readonly name: string;
  readonly stored: StateInstance;
}

/** Those under `ignore_changes`, and those that differ only as a provider's own spelling would. */
export function keptArguments(evaluation: Evaluation): KeptArgument[] {
  const fits = fitsOf(evaluation);
  const pending = new Set([...fits].filter(([, fit]) => isMisfit(fit)).map(([id]) => id));
  const instances = new Set([...fits.values()].map(({ instance }) => instance));
  return [...instances].flatMap(({ id, address, stored, arguments: given }) =>
    [...given.entries].flatMap(([name, value]) => {
      if (!stored) return [];
      const texts = new Set(leavesOf(fromJson(stored.attributes[name])).map(textOfLeaf));
      const isKept = (leaf: Leaf): boolean =>
        !texts.has(textOfLeaf(leaf)) && !pending.has(`${id} ${partAt(leaf.path)}`);
      const differs = texts.size > 0 && leavesOf(value, [name]).some(isKept);
      return differs ? { label: `the ${name} of ${staticAddress(address)}`, name, stored } : [];
    }),
  );
}

/** The state in which a reference to one of those arguments gives the stored value. */
export function keeping(state: State, kept: readonly KeptArgument[]): State {
  const names = new Map<StateInstance, Set<string>>();
  for (const { name, stored } of kept) names.set(stored, new Set(names.get(stored)).add(name));
  return { ...state, instances: state.instances.map((instance) => ({ ...instance, kept: names.get(instance) })) };
}

/** Halves arguments that together `decide` something for as long as one half does. */
export function narrowed(
  kept: readonly KeptArgument[],
  decide: (some: readonly KeptArgument[]) => boolean,
): readonly KeptArgument[] {
  const middle = Math.floor(kept.length / 2);
  const half = middle > 0 ? [kept.slice(0, middle), kept.slice(middle)].find(decide) : undefined;
  return half ? narrowed(half, decide) : kept;
}
