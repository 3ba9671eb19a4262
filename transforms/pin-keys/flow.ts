import type { Expression } from '../../src/codemod/api.ts';
import type { Recovery } from './old-keys.ts';
import type { Patch } from './patch.ts';
import { Stuck } from './stuck.ts';

/** A re-keyed collection at one place in the code, and how to get at its old keys there. */
export interface Flow {
  /** A set has become a map whose values are its members. */
  readonly was: 'set' | 'map';
  /** While the values are still those that it was pinned with. */
  readonly recovery: Recovery | undefined;
  /** Calling it may add a local, a variable or an output to look the key up in. */
  readonly byKey: ((key: string) => string) | undefined;
  /** All of `byKey` as a map, where there is one already. */
  readonly table?: (() => string) | undefined;
  /** `byKey` also holds for keys that have not changed, so the collection may be mixed with others. */
  readonly allowsOthers: boolean;
  /** The flow as it was in each module that has passed it down, nearest first. */
  readonly above: readonly Flow[];
}

export function oldKeyIn({ recovery, byKey }: Flow, key: string, value: string): string {
  const text = recovery?.textFor(key, value) ?? byKey?.(key);
  if (text === undefined) throw new Stuck();
  return text;
}

/** The flow of something else with the keys of `collection`, such as the instances of a block. */
export function withOtherValues(flow: Flow, collection: Expression, name: string, patch: Patch): Flow {
  const { recovery } = flow;
  const lookUp = (key: string): string => oldKeyIn(flow, key, `${patch.referenceTo(collection, name)}[${key}]`);
  return { ...flow, was: 'map', recovery: undefined, byKey: flow.byKey ?? (recovery && lookUp) };
}

export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}
