import { EVERY, isFixed, type Key, stepsText } from '../reading/paths.ts';
import type { Question } from './questions.ts';

/** Names for what answers a question about a named value, best first. */
export function namesFor(name: string, path: readonly Key[], { about }: Question): [string, string] {
  const words = (steps: readonly Key[]): string =>
    steps
      .filter(isFixed)
      .join('_')
      .replace(/[^\w-]/g, '_');
  const all = words([name, ...path]);
  if (about === 'length') return [`${all}_count`, `${all}_length`];
  const each = path.indexOf(EVERY);
  if (each < 0) return [`has_${all}`, `${all}_is_set`];
  const [collection, part] = [words([name, ...path.slice(0, each)]), words(path.slice(each))];
  return [part ? `${collection}_have_${part}` : `${collection}_are_set`, `${all}_are_set`];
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
