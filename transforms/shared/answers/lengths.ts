import {
  type Expression,
  type ModuleNode,
  referencesIn,
  replace,
  textOf,
  textWith,
  typeOf,
  unwrap,
} from '../../../src/codemod/api.ts';
import { blockUnder, instanceReadOf } from '../reading/choices.ts';
import { isKnown, valuesOf } from '../reading/first-plans.ts';
import { isNeverEmpty, isWord, mayBeGivenNull } from '../reading/guarantees.ts';
import { ownersIn } from '../reading/owners.ts';
import { EVERY } from '../reading/paths.ts';
import { sourcesOf } from '../reading/sources.ts';
import { startOf, whole } from '../reading/subjects.ts';
import { isTried } from '../surroundings.ts';
import { argumentsOf } from '../syntax.ts';
import { asOperand, either, itemText, parsed } from '../text.ts';
import type { Answers } from './answers.ts';
import { knownValuesOf, ListSplitter, type Part, piecesIn } from './list-parts.ts';
import { asked, type Question } from './questions.ts';

/** The length of a call, a loop or a literal, from the lengths of what it is made of. */
export function lengthOf(list: Expression, node: ModuleNode, question: Question, answers: Answers): string | undefined {
  const ask = (inner: Expression, more: Partial<Question> = {}): string =>
    answers.to({ ...question, ...more }, whole(inner, node));
  if (question.separator !== undefined) return lengthOfJoined(list, node, question, answers);
  if (list.kind !== 'call' || !list.args[0])
    return question.compact || question.distinct
      ? lengthOfFiltered(list, node, question, answers)
      : lengthOfLoop(list, node, answers);
  const [first, second, third] = [list.args[0], list.args[1], list.args[2]];
  const name = list.expandsLast && list.name !== 'cidrsubnets' ? '' : list.name;
  if (name === 'compact') return ask(first, { compact: true });
  if (name === 'distinct' || name === 'toset') return ask(first, { distinct: true });
  if (name === 'sort' || name === 'tolist' || name === 'reverse') return ask(first);
  if (name === 'setunion')
    return ask(parsed(`concat(${list.args.map((set) => asList(set)).join(', ')})`), { distinct: true });
  if (name === 'split' && second && first.kind === 'literal') return ask(second, { separator: String(first.value) });
  // Their lengths are told without the argument that they may fail on.
  if ((name === 'cidrsubnets' || name === 'slice') && isTried(list, node.module)) return undefined;
  if (name === 'cidrsubnets') {
    const last = list.args.at(-1);
    const written = String(list.args.length - (list.expandsLast ? 2 : 1));
    return sum([written, ...(list.expandsLast && last ? [`length(${textOf(last)})`] : [])]);
  }
  if (question.compact || question.distinct) return lengthOfFiltered(list, node, question, answers);
  if (name === 'keys' || name === 'values') return ask(first);
  if (name === 'concat') return sum(list.args.map((inner) => ask(inner, { optional: false, mustNotFail: false })));
  if (name === 'slice' && second && third) return textOf(second) === '0' ? textOf(third) : difference(third, second);
  const lists = name === 'formatlist' ? list.args.filter((arg) => !isKind(arg, node, answers, 'string', 'number')) : [];
  return lists.length === 1 && lists[0] ? ask(lists[0]) : undefined;
}

/** The length that the catalogue gives for an attribute, in terms of the instance's arguments. */
export function vouchedLength(attribute: Expression, node: ModuleNode, { context }: Answers): string | undefined {
  const read = instanceReadOf(attribute, node, context);
  const [source, other] = sourcesOf(whole(attribute, node), context);
  if (!read || other || source?.kind !== 'resource' || source.node !== node || !source.fact?.length) return undefined;
  const isSet = (name: unknown): boolean => source.resource.block.body.attributes.has(String(name));
  if (!(source.fact.requires ?? []).every(isSet)) return undefined;
  const formula = parsed(source.fact.length);
  const isOpen = (option: Expression): boolean => referencesIn(option).every(({ steps }) => isSet(steps[0]));
  const options = argumentsOf(formula, 'coalesce').filter(isOpen);
  const settles = (option: Expression): boolean =>
    referencesIn(option).every(({ steps }) => {
      const value = source.resource.block.body.attributes.get(String(steps[0]))?.value;
      return value?.kind === 'literal' && value.value !== null;
    });
  const chosen = options[0] && (options.length === 1 || settles(options[0])) ? options[0] : formula;
  return textWith(
    chosen,
    referencesIn(chosen).map(({ expression, steps }) => replace(expression, `${read.instance}.${steps.join('.')}`)),
  );
}

const asList = (set: Expression): string =>
  unwrap(set).kind === 'tuple' || unwrap(set).kind === 'splat' ? textOf(set) : `tolist(${textOf(set)})`;

function isKind(expression: Expression, node: ModuleNode, { context }: Answers, ...kinds: string[]): boolean {
  const values = valuesOf(expression, node, context);
  return values.length > 0 && values.every((value) => kinds.includes(typeOf(value).kind));
}

function lengthOfLoop(loop: Expression, node: ModuleNode, answers: Answers): string | undefined {
  if (loop.kind === 'splat' && isKind(loop.collection, node, answers, 'string', 'number', 'object')) {
    return either(answers.to({ about: 'not-null' }, whole(loop.collection, node)), '1', '0');
  }
  const keepsAll =
    loop.kind === 'splat'
      ? isKind(loop.collection, node, answers, 'list', 'set', 'tuple')
      : loop.kind === 'for' && !loop.condition && !loop.groups;
  if (keepsAll && 'collection' in loop) return answers.to({ about: 'length' }, whole(loop.collection, node));
  return loop.kind === 'tuple' || loop.kind === 'for' ? `length(${textOf(loop)})` : undefined;
}

function lengthOfJoined(text: Expression, node: ModuleNode, question: Question, answers: Answers): string | undefined {
  const [separator, list, more] = argumentsOf(text, 'join');
  const isSplitAgain =
    separator?.kind === 'literal' && separator.value === question.separator && /^[^\w-]$/.test(String(separator.value));
  if (!isSplitAgain || !list || more || !isWord({ expression: list, path: [EVERY], node }, answers.context))
    return undefined;
  const length = answers.to({ about: 'length', distinct: question.distinct }, whole(list, node));
  // An empty string splits into one empty element.
  const isNeverShort = list.kind === 'tuple' && list.items.length > 0;
  return question.compact || isNeverShort ? length : `max(${length}, 1)`;
}

/** The same list, if the filters are sure to drop nothing from it. */
export function lengthIfUnfiltered(
  list: Expression,
  node: ModuleNode,
  question: Question,
  { context }: Answers,
): string | undefined {
  if (question.separator !== undefined) return undefined;
  const dropsNothing = question.distinct
    ? ownersIn(list, node, context)
    : !question.compact || isNeverEmpty({ expression: list, path: [EVERY], node }, context);
  // Whoever asks may have a way with null, and this answer is worked out before it is asked.
  if (!dropsNothing || (question.optional && mayBeGivenNull(whole(list, node), context))) return undefined;
  const length = `length(${blockUnder(list, node) ?? itemText(list)})`;
  const isBound = startOf(whole(list, node)).kind === 'module' && valuesOf(parsed(length), node, context).length === 0;
  return isBound || isKnown(parsed(length), node, context) ? length : undefined;
}

function lengthOfFiltered(
  list: Expression,
  node: ModuleNode,
  question: Question,
  answers: Answers,
): string | undefined {
  const { compact, distinct } = question;
  const splitter = new ListSplitter(question, node, answers);
  const parts = splitter.list(list);
  const pieces = piecesIn(parts);
  if (pieces.some(({ expression, isList }) => isList && unwrap(expression) === list)) return undefined;
  // What a caller passes is taken whole, so it can share a value only with what is known.
  const open = parts.filter(({ kind }) => kind === 'open');
  const takesOpen = open.length === 1 && !pieces.some(({ kind }) => kind === 'known');
  if (distinct && !splitter.owners(parts) && !(takesOpen && isOwn(parts, open, splitter, node))) return undefined;

  const count = (some: readonly Part[]): string => {
    const entries = some.flatMap((part) => (part.kind === 'kept' && !part.isList ? itemText(part.expression) : []));
    const others = some.flatMap((part) => {
      if (part.kind === 'branches') return either(part.condition, count(part.whenTrue), count(part.whenFalse));
      if (part.kind === 'known' || (part.kind === 'kept' && !part.isList)) return [];
      if (part.isList) return answers.to({ about: 'length', compact, distinct }, whole(part.expression, node));
      return compact ? either(answers.to({ about: 'filled' }, whole(part.expression, node)), '1', '0') : '1';
    });
    return sum([...others, ...(entries.length > 0 ? [`length([${entries.join(', ')}])`] : [])]);
  };
  const known = knownValuesOf(parts);
  return sum([...(known ? [asked(question, known)] : []), count(parts)]);
}

/** Whether all but the open part are identifiers of the module's own resources, which a variable cannot hold. */
function isOwn(parts: readonly Part[], open: readonly Part[], splitter: ListSplitter, node: ModuleNode): boolean {
  const isPassed = piecesIn(open).every(({ expression }) => startOf(whole(expression, node)).kind === 'variable');
  return isPassed && splitter.owners(parts.filter((part) => !open.includes(part))) !== undefined;
}

function sum(terms: readonly string[]): string {
  const [first = '0', ...others] = terms.filter((term) => term !== '0');
  return others.length === 0
    ? first
    : [first, ...others].map((term) => (/^[^?]*$/.test(term) ? term : asOperand(term, '+'))).join(' + ');
}

function difference(end: Expression, start: Expression): string {
  if (end.kind === 'literal' && start.kind === 'literal') return String(Number(end.value) - Number(start.value));
  return `${asOperand(textOf(end), '-')} - ${asOperand(textOf(start), '-')}`;
}
