// The answers for a value that has fallbacks.
import { type Expression, type ModuleNode, quote, textOf } from '../../../src/codemod/api.ts';
import { instanceReadOf, isOptionalAttribute } from '../reading/choices.ts';
import { isAlwaysThere } from '../reading/guarantees.ts';
import { hasFixedKeys, itemUnder } from '../reading/paths.ts';
import { definitionOf, type Subject, whole } from '../reading/subjects.ts';
import { argumentsOf, cannotFail } from '../syntax.ts';
import { either } from '../text.ts';
import type { Answers } from './answers.ts';
import type { Question } from './questions.ts';

/** An attribute of `merge(defaults, given)` is that of the last argument that has it. */
export function inMerge(question: Question, { expression, path, node }: Subject, answers: Answers): string | undefined {
  const [name] = path;
  if (typeof name !== 'string' || expression.kind !== 'call' || expression.expandsLast) return undefined;
  const among = (maps: readonly Expression[]): string | undefined => {
    const last = maps.at(-1);
    if (!last) return undefined;
    const definition = definitionOf(last, node);
    const isWrittenOut = hasFixedKeys(definition);
    if (isWrittenOut && !itemUnder(definition, name)) return among(maps.slice(0, -1));
    const own = answers.to(
      question,
      isWrittenOut ? { expression: definition, path, node } : { expression: last, path, node },
    );
    const earlier = isWrittenOut ? undefined : among(maps.slice(0, -1));
    // `merge` passes over a null, and `keys` does not.
    const map = isAlwaysThere(whole(last, node), answers.context) ? textOf(last) : `merge({}, ${textOf(last)})`;
    return earlier === undefined ? own : either(`contains(keys(${map}), ${quote(name)})`, own, earlier);
  };
  return among(argumentsOf(expression, 'merge'));
}

export function inTry(
  question: Question,
  attempts: readonly Expression[],
  node: ModuleNode,
  answers: Answers,
): string | undefined {
  const [tried, last] = [attempts.slice(0, -1), attempts.at(-1)];
  if (!last) return undefined;
  const otherwise = (): string => answers.to(question, whole(last, node));
  const isAnyFilled = tried.length === 1 && tried[0] ? inCoalesce(question, tried[0], node, answers) : undefined;
  if (isAnyFilled) return either(isAnyFilled, 'true', otherwise());

  const sure = { ...question, optional: false };
  const found = tried.map((each) => answers.better(sure, whole(each, node)));
  // `length` also fails on a null, which `try` would have given.
  const isWorded = question.about === 'length' ? found.every(Boolean) : found.some(Boolean);
  if (!isWorded) return undefined;
  const tests = tried.map((each, position) => found[position] ?? answers.to(sure, whole(each, node)));
  // An answer must fail just where its value does.
  const failAlike = tried.every((each, position) => tests[position]?.includes(textOf(each)));
  return failAlike ? `try(${[...tests, otherwise()].join(', ')})` : undefined;
}

/** Whether `coalesce` finds a value, and so does not fail. */
function inCoalesce(
  { about, blanks }: Question,
  call: Expression,
  node: ModuleNode,
  answers: Answers,
): string | undefined {
  const { context } = answers;
  const candidates = argumentsOf(call, 'coalesce');
  const existenceOf = (each: Expression): string | undefined => instanceReadOf(each, node, context)?.exists;
  const isSafe = (each: Expression): boolean =>
    cannotFail(each) ||
    isOptionalAttribute(each, node, context) ||
    Boolean(instanceReadOf(each, node, context)?.steps.length);
  if (about === 'length' || blanks || candidates.length === 0 || !candidates.every(isSafe)) return undefined;
  // One instance that is missing fails the whole call, whatever comes before it.
  const guards = [...new Set(candidates.flatMap((each) => existenceOf(each) ?? []))];
  const isAnyFilled = candidates
    .map((each) => answers.to({ about: 'filled' }, whole(each, node)))
    .map((answer) => (guards.includes(answer) ? 'true' : answer))
    .reduceRight((rest, answer) => either(answer, 'true', rest));
  return guards.reduceRight((rest, guard) => either(guard, rest, 'false'), isAnyFilled);
}
