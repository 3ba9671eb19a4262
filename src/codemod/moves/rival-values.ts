import type { Evaluation } from '../../plan/evaluation.ts';
import {
  bool,
  elementsOf,
  isMapping,
  isSequence,
  type Mapping,
  number,
  object,
  text,
  tuple,
  type Value,
} from '../../plan/values/value.ts';
import { type Leaf, leavesOf, textOfLeaf, WORD, wordsOf } from './leaves.ts';
import type { Fit } from './state-fit.ts';

/** Texts that the code picks among. */
type Choice = readonly string[];

/** The strings that were compared, and the keys of the root's tables and of each block's instances. */
export function choicesIn(evaluation: Evaluation): Choice[] {
  const { top, metTexts } = evaluation;
  const { locals, variables, resources } = top.node.module;
  const keysIn = (value: Value): Choice[] =>
    isMapping(value) ? [[...value.entries.keys()], ...elementsOf(value).flatMap(keysIn)] : [];
  const tables = [
    ...[...locals.keys()].map((name) => top.local(name)),
    ...[...variables.keys()].map((name) => top.variable(name)),
  ];
  const instanceKeys = [...resources.values()].map((resource) =>
    top.instances(resource).flatMap(({ address }) => address.flatMap(({ key }) => (key ? leavesOf(key) : []))),
  );
  return [
    ['true', 'false'],
    ...(metTexts?.compared ?? []),
    ...tables.flatMap(keysIn),
    ...instanceKeys.map((keys) => keys.map(textOfLeaf)),
  ];
}

/** Guesses at what a state was applied with, likeliest first. Each changes one thing in `value`, an object of variables. */
export function* rivalValues(value: Mapping, misfits: readonly Fit[], choices: readonly Choice[]): Generator<Value> {
  const leaves = leavesOf(value).sort((a, b) => a.path.length - b.path.length);
  for (const leaf of leaves)
    for (const other of distinct(textsFromState(leaf, leaves, misfits))) yield exchanged(value, leaves, leaf, other);
  const absent = misfits.flatMap(({ argument, instance }) => (argument === undefined ? instance.address : []));
  const keys = new Set(absent.flatMap(({ key }) => (key?.kind === 'string' ? key.value : [])));
  for (const [name, variable] of value.entries)
    yield* withoutOneElement(variable, keys).map((smaller) => withPart(value, [name], smaller));
  for (const leaf of leaves) {
    const own = textOfLeaf(leaf);
    for (const other of new Set(choices.filter((choice) => choice.includes(own)).flat()))
      if (other !== own) yield exchanged(value, leaves, leaf, other);
  }
}

/** Where the state lacks a word of the leaf, what it has there instead. Two long texts give more than can be listed. */
function* textsFromState(leaf: Leaf, leaves: readonly Leaf[], misfits: readonly Fit[]): Generator<string> {
  const words = new Set(wordsOf(leaf));
  const lacking = misfits.filter(({ onlyInCode }) => onlyInCode.some((word) => words.has(word)));
  const stored = new Set(lacking.flatMap(({ onlyInState }) => onlyInState));
  if (stored.size === 0) return;
  const siblings = leaves.filter((other) => isSibling(leaf, other) && wordsOf(other).some((word) => stored.has(word)));
  yield* siblings.map(textOfLeaf);
  for (const { onlyInCode, onlyInState } of lacking)
    for (const lacked of onlyInCode.filter((word) => words.has(word)))
      for (const other of onlyInState)
        yield textOfLeaf(leaf).replace(WORD, (own) => (own.toLowerCase() === lacked ? other : own));
}

function* distinct(texts: Iterable<string>): Generator<string> {
  const seen = new Set<string>();
  for (const each of texts) {
    if (!seen.has(each)) yield each;
    seen.add(each);
  }
}

/** Whether they are at the same place in two variables or elements, and not two attributes of one element. */
function isSibling({ path }: Leaf, other: Leaf): boolean {
  const [fork, second] = [...path.keys()].filter((depth) => path[depth] !== other.path[depth]);
  if (fork === undefined || second !== undefined || path.length !== other.path.length) return false;
  return fork < 2 || fork < path.length - 1 || typeof path[fork] === 'number';
}

/** Names stay distinct: the one sibling that has the new text takes the old one. */
function exchanged(value: Value, leaves: readonly Leaf[], leaf: Leaf, other: string): Value {
  const changed = withPart(value, leaf.path, likeLeaf(leaf, other));
  const [twin, second] = leaves.filter((each) => textOfLeaf(each) === other && isSibling(leaf, each));
  return twin && !second && twin.value.kind === 'string' ? withPart(changed, twin.path, leaf.value) : changed;
}

function likeLeaf({ value }: Leaf, other: string): Value {
  if (value.kind === 'bool') return bool(other === 'true');
  return value.kind === 'number' && Number.isFinite(Number(other)) ? number(Number(other)) : text(other);
}

/** The result is yet to be converted to the variable's type. */
function withPart(value: Value, [step, ...rest]: Leaf['path'], part: Value): Value {
  if (step === undefined) return part;
  const at = (place: string | number, element: Value): Value =>
    place === step ? withPart(element, rest, part) : element;
  if (isSequence(value)) return tuple(value.items.map((item, position) => at(position, item)));
  return isMapping(value) ? object([...value.entries].map(([key, element]) => [key, at(key, element)])) : value;
}

/** Each way to leave out an element that has or holds one of the `keys`, at any depth. */
function withoutOneElement(value: Value, keys: ReadonlySet<string>): Value[] {
  if (keys.size === 0 || !(isSequence(value) || isMapping(value))) return [];
  const parts: [string | number, Value][] = isSequence(value) ? [...value.items.entries()] : [...value.entries];
  return parts.flatMap(([step, part]) => {
    const names = isSequence(value) ? leavesOf(part).map(textOfLeaf) : [String(step)];
    if (!names.some((name) => keys.has(name)))
      return withoutOneElement(part, keys).map((smaller) => withPart(value, [step], smaller));
    const others = parts.filter(([other]) => other !== step);
    return isSequence(value)
      ? tuple(others.map(([, item]) => item))
      : object(others.map(([key, item]) => [String(key), item]));
  });
}
