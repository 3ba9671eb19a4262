import { EVERY, isFixed, type Key, stepsText } from '../reading/paths.ts';
import type { Question } from './questions.ts';

/** Names for what answers a question about a named value: a short one, and one that tells it from other questions. */
export function namesFor(name: string, path: readonly Key[], question: Question): [string, string] {
  const all = words([name, ...path]);
  if (question.about === 'length') return [`${all}_count`, words([all, ...measureOf(question)])];
  const state = `not_${words(blanksOf(question).map(inLetters), '_or_')}`;
  const each = path.indexOf(EVERY);
  if (each < 0) return [`has_${all}`, `${all}_is_${state}`];
  const [collection, part] = [words([name, ...path.slice(0, each)]), words(path.slice(each))];
  return [part ? `${collection}_have_${part}` : `${collection}_are_set`, `${all}_are_${state}`];
}

function words(steps: readonly Key[], joint = '_'): string {
  return steps
    .filter(isFixed)
    .join(joint)
    .replace(/[^\w-]/g, '_');
}

/** A word such as `{}` or `-` would give only underscores. */
const inLetters = (word: string): string => (/[a-z\d]/i.test(word) ? word : 'placeholder');

function measureOf({ compact, distinct, separator }: Question): string[] {
  const kinds = [distinct && 'distinct', compact && 'non_empty', separator !== undefined && 'part'];
  const named = kinds.filter((kind) => typeof kind === 'string');
  return named.length > 0 ? [...named, 'count'] : ['length'];
}

/** What the question takes for no value. */
function blanksOf({ about, blanks: { spaces, word } = {} }: Question): string[] {
  if (about === 'not-null') return ['null'];
  const empty = spaces ? 'blank' : 'empty';
  return about === 'filled' ? ['null', empty, ...(word === undefined ? [] : [word])] : [word ?? empty];
}

/** It also tells a later run which question a variable or an output answers. */
export function describe(name: string, path: readonly Key[], question: Question): string {
  const { about, compact, distinct, separator } = question;
  const value = name + stepsText(path);
  const kinds = [...(distinct ? ['distinct'] : []), ...(compact ? ['non-empty'] : [])].join(', ');
  const parts = separator === undefined ? 'elements' : `parts, split at '${separator}',`;
  const what =
    about === 'length'
      ? `the number of ${kinds && `${kinds} `}${parts} of ${value}`
      : `whether ${value} ${stateOf(question)}`;
  const sentence = path.includes(EVERY) ? `by key, ${what}.` : `${what}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function stateOf({ about, blanks: { spaces, word } = {} }: Question): string {
  if (about === 'not-null') return 'is not null';
  const empty = spaces ? 'blank' : 'empty';
  if (word === undefined) return about === 'filled' ? `is neither null nor ${empty}` : `is not ${empty}`;
  return about === 'filled' ? `is not null, ${empty} or '${word}'` : `is not '${word}'`;
}
