import {
  descendants,
  type Expression,
  freeVariables,
  freshName,
  isIdentifier,
  type ModuleNode,
  replace,
  textOf,
  textWith,
  traversalOf,
  unwrap,
} from '../../src/codemod/api.ts';
import type { Answers } from '../shared/answers/answers.ts';
import { repetitionOf } from '../shared/blocks.ts';
import { elementName } from '../shared/naming.ts';
import { stepsOfSplat } from '../shared/reading/paths.ts';
import { definitionOf, whole } from '../shared/reading/subjects.ts';
import { argumentsOf } from '../shared/syntax.ts';
import { parsed } from '../shared/text.ts';

/** `compact` over one output of all the instances of a module, as a loop that asks each instance whether it has one. */
export function compactByInstance(list: Expression, node: ModuleNode, answers: Answers): string | undefined {
  const read = outputOfAll(definitionOf(list, node), node);
  if (!read) return undefined;
  const { call, output } = read;
  const instance = elementName(parsed(call));
  const key = freshName('key', (name) => name === instance);
  const answer = answers.better({ about: 'filled' }, whole(parsed(`${call}[${key}].${output}`), node));
  if (answer === undefined) return undefined;
  const condition = parsed(answer);
  const reads = [...descendants(condition)].filter((part) => textOf(part) === `${call}[${key}]`);
  const text = textWith(
    condition,
    reads.map((part) => replace(part, instance)),
  );
  const needsKey = freeVariables(parsed(text)).some(({ name }) => name === key);
  return `[for ${needsKey ? `${key}, ` : ''}${instance} in ${call} : ${instance}.${output}${text === 'true' ? '' : ` if ${text}`}]`;
}

/** Reads `module.m[*].id`, `values(module.m)[*].id` and `[for m in module.m : m.id]`. */
function outputOfAll(list: Expression, { module }: ModuleNode): { call: string; output: string } | undefined {
  if (list.kind !== 'splat' && (list.kind !== 'for' || list.key || list.condition)) return undefined;
  const [map] = argumentsOf(list.collection, 'values');
  const call = textOf(unwrap(map ?? list.collection));
  const block = call.startsWith('module.') ? module.calls.get(call.slice('module.'.length)) : undefined;
  const repeatsBy = block && repetitionOf(block)?.name;
  // A splat wraps a map, where a loop goes through it.
  if (!repeatsBy || (list.kind === 'splat' && !map && repeatsBy !== 'count')) return undefined;
  const element = list.kind === 'for' ? traversalOf(list.value) : undefined;
  const isElement = list.kind === 'for' && element?.root === list.valueName.name;
  const [output, further] = (list.kind === 'splat' ? stepsOfSplat(list.each) : isElement ? element.steps : []) ?? [];
  return typeof output === 'string' && further === undefined && isIdentifier(output) ? { call, output } : undefined;
}
