import type { Edit, Expression, Module } from '../../src/codemod/api.ts';

/** `kept` is the old key, `index` a producer's `count.index`, and `position` a place in any other list. */
export type KeyKind = 'kept' | 'named' | 'index' | 'position';

/** The old key `collection[k].suffix` is now `k`, after the prefix. */
export interface Producer {
  readonly module: Module;
  readonly collection: string;
  readonly suffix: string;
  readonly prefix: readonly string[];
  /** It became text by being a key. */
  readonly isNumber?: boolean;
}

/** The old key that was written as `old` is now written as `key`. */
interface Renaming {
  readonly module: Module;
  readonly old: string;
  readonly key: string;
}

/** A collection as a map whose keys are known while planning. */
export interface Pin {
  readonly text: string;
  /** To the definitions that the text refers to. */
  readonly edits: readonly Edit[];
  /** Other users of those definitions, which had a set and now get a map. */
  readonly affected: readonly Expression[];
  readonly kinds: readonly KeyKind[];
  readonly producers: readonly Producer[];
  readonly renamings: readonly Renaming[];
  readonly notes: readonly string[];
  readonly assumptions: readonly string[];
}

export function pinOf(text: string, ...parts: readonly Partial<Pin>[]): Pin {
  return {
    text,
    edits: parts.flatMap(({ edits = [] }) => edits),
    affected: parts.flatMap(({ affected = [] }) => affected),
    kinds: parts.flatMap(({ kinds = [] }) => kinds),
    producers: parts.flatMap(({ producers = [] }) => producers),
    renamings: parts.flatMap(({ renamings = [] }) => renamings),
    notes: parts.flatMap(({ notes = [] }) => notes),
    assumptions: parts.flatMap(({ assumptions = [] }) => assumptions),
  };
}

/** For where the old keys can no longer be told from the code that looks one up. */
export const NO_LOOKUPS: Pick<Pin, 'producers' | 'renamings'> = { producers: [], renamings: [] };

export function isNumbered({ kinds }: Pin): boolean {
  return kinds.every((kind) => kind === 'index' || kind === 'position');
}
