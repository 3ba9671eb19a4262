import {
  type Call,
  type Edit,
  type Expression,
  type Module,
  parseExpression,
  remove,
  replace,
  textOf,
  textWith,
  type Value,
} from '../../src/codemod/api.ts';
import type { KeyNames } from './key-names.ts';
import type { Program } from './program.ts';

/** The ways to choose a key, best first. `groups` is for a set that really does merge elements. */
export const STRATEGIES = ['attributes', 'names', 'positions', 'groups'] as const;

/** `kept` is the old key, `index` a producer's `count.index`, and `position` a place in any other list. */
export type KeyKind = 'kept' | 'named' | 'index' | 'position';

export interface Request {
  readonly program: Program;
  readonly strategy: (typeof STRATEGIES)[number];
  readonly names: KeyNames;
  /** What each key starts with, as pieces of a template, to keep it apart from the keys that it is merged with. */
  readonly prefix: readonly string[];
  /** The expression is a copy of one that stays, so what it refers to must stay too. */
  readonly copies?: boolean;
  /** It was under `compact`. */
  readonly dropsEmpty?: boolean;
  /** It was under `toset` or `distinct`, so equal elements are no error. */
  readonly merges?: boolean;
  /** It was under `flatten`. */
  readonly flattens?: boolean;
  /** The old key of an element, where that was not the element itself. */
  readonly oldKey?: ElementKey | undefined;
  /** The attributes of each value that must now be set to the old key. */
  readonly defaults?: readonly string[];
}

export interface ElementKey {
  readonly textFor: (element: string) => string;
  readonly valueFor: (element: Value) => Value | undefined;
}

/** The old key `collection[k].suffix` is now `k`, after the prefix. */
export interface Producer {
  readonly module: Module;
  readonly collection: string;
  readonly suffix: string;
  readonly prefix: readonly string[];
}

/** The old key that was written as `old` is now written as `key`. */
export interface Renaming {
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

export const interpolated = (code: string): string => `\${${code}}`;
export const isInterpolated = (piece: string): boolean => piece.startsWith('${');

/** A slash is rare in names, so two lists of pieces seldom give one key. */
export function keyText(prefix: readonly string[], code: string): string {
  if (prefix.length === 0) return code;
  return `"${[...prefix, code.startsWith('"') ? code.slice(1, -1) : interpolated(code)].join('/')}"`;
}

/** A call's only argument, as `text`, in place of the call. The parentheses stay where they hold a comment. */
export function withoutCall(call: Call, argument: Expression, text: string): string {
  if (!/#|\/[/*]/.test(textWith(call, [remove(argument)]))) return text;
  return textWith(call, [replace(argument, text)]).slice(call.name.length);
}

const LONGEST_INLINE_MERGE = 80;

/** A call to `merge`, with a line for each argument where they are long. */
export function mergeOf(args: string): string {
  const text = `merge(${args})`;
  if (args.length <= LONGEST_INLINE_MERGE || args.includes('\n') || args.includes('/*')) return text;
  const call = parseExpression({ path: '', text });
  return call.kind === 'call' ? `merge(\n${call.args.map((argument) => `${textOf(argument)},\n`).join('')})` : text;
}

export function isCallTo(expression: Expression, ...names: string[]): expression is Call & { expandsLast: false } {
  return expression.kind === 'call' && names.includes(expression.name) && !expression.expandsLast;
}

export function isEmptyLiteral(expression: Expression): boolean {
  return /^(null|\{\}|\[\]|to(set|list|map)\((\{\}|\[\])\))$/.test(textOf(expression).replace(/\s/g, ''));
}
