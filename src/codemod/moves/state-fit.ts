import type { Resource } from '../../config/model.ts';
import { ignoredChangesOf } from '../../config/parse.ts';
import { traversalOf } from '../../hcl/walk.ts';
import { hasKnownKeys } from '../../plan/address.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import { fromJson } from '../../plan/values/json.ts';
import { object, type Value } from '../../plan/values/value.ts';
import { leavesOf, partAt, wordsOf } from './leaves.ts';

/** How one part of an instance's arguments compares with the state, word by word. */
export interface Fit {
  readonly instance: ResourceInstance;
  /** Undefined where the fit is that of the instance's existence. */
  readonly argument: string | undefined;
  readonly shared: readonly string[];
  readonly onlyInCode: readonly string[];
  readonly onlyInState: readonly string[];
}

/** By the instance's id, and then a space and the part if it is of one. */
export type Fits = ReadonlyMap<string, Fit>;

const EXISTS = 'exists';
/** Some providers store a hash in place of an argument. */
const DIGEST = /^[0-9a-f]{32,}$/;

export function fitsOf(evaluation: Evaluation, among?: ReadonlySet<Resource>): Fits {
  const instances = [...evaluation.modules()].flatMap((module) =>
    [...module.node.module.resources.values()]
      .filter((resource) => resource.mode === 'managed' && (among?.has(resource) ?? true))
      .flatMap((resource) => module.instances(resource)),
  );
  return new Map(instances.filter(({ address }) => hasKnownKeys(address)).flatMap(fitsOfInstance));
}

export const isMisfit = ({ onlyInCode }: Fit): boolean => onlyInCode.length > 0;

/** A misfit of `own` that `rival` explains. Leaving an argument out explains nothing. */
export function explainedMisfit(own: Fits, rival: Fits): Fit | undefined {
  return [...own].find(([id, fit]) => {
    const other = rival.get(id);
    if (fit.argument === undefined) return isMisfit(fit) && !other;
    return other && other.shared.length > fit.shared.length && other.onlyInCode.length < fit.onlyInCode.length;
  })?.[1];
}

export function fitsWorseAnywhere(own: Fits, rival: Fits): boolean {
  return (
    [...own].some(([id, { shared }]) => (rival.get(id)?.shared.length ?? 0) < shared.length) ||
    [...rival].some(([id, fit]) => isMisfit(fit) && !own.get(id)?.onlyInCode.length)
  );
}

function fitsOfInstance(instance: ResourceInstance): [string, Fit][] {
  const { id, stored, resource } = instance;
  const fit = (argument: string | undefined, code: ReadonlySet<string>, state = new Set<string>()): Fit => ({
    instance,
    argument,
    shared: [...code].filter((word) => state.has(word)),
    onlyInCode: [...code].filter((word) => !state.has(word)),
    onlyInState: [...state].filter((word) => !code.has(word) && !DIGEST.test(word)),
  });
  if (!stored) return [[id, fit(undefined, new Set([EXISTS]))]];
  const ignored = ignoredParts(resource);
  const names = [...instance.arguments.entries.keys()].filter((name) => Object.hasOwn(stored.attributes, name));
  const inState = wordsByPart(object(names.map((name) => [name, fromJson(stored.attributes[name])])));
  const parts = [...wordsByPart(instance.arguments)]
    .filter(([part]) => inState.has(part) && !ignored.some((start) => part.startsWith(start)))
    .map(([part, words]): [string, Fit] => [`${id} ${part}`, fit(part.split('.')[0], words, inState.get(part))]);
  return [[id, fit(undefined, new Set([EXISTS]), new Set([EXISTS]))], ...parts];
}

function wordsByPart(value: Value): Map<string, Set<string>> {
  const parts = new Map<string, Set<string>>();
  for (const leaf of leavesOf(value)) {
    const words = parts.get(partAt(leaf.path)) ?? new Set();
    for (const word of wordsOf(leaf)) words.add(word);
    parts.set(partAt(leaf.path), words);
  }
  return parts;
}

function ignoredParts({ block }: Resource): string[] {
  return ignoredChangesOf(block)
    .map(traversalOf)
    .map((ignored) => (!ignored || ignored.root === 'all' ? '' : partAt([ignored.root, ...ignored.steps])));
}
