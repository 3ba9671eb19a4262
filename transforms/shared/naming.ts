import { type Expression, referencesIn } from '../../src/codemod/api.ts';

const SAYS_NOTHING = new Set(['this', 'main', 'default']);
const RESERVED = new Set('count data each for if in local module path self terraform var'.split(' '));

/** Whether a block's name only says that it is the one of its type. */
export const saysNothing = (name: string): boolean => SAYS_NOTHING.has(name);

/** A name for one element of a collection, as in `subnet` for `var.subnets`. */
export function elementName(collection: Expression): string {
  const [reference] = referencesIn(collection);
  const last = reference?.steps.findLast((step) => typeof step === 'string') ?? '';
  const word = SAYS_NOTHING.has(last) && reference ? reference.root : last;
  const singular =
    word
      .split(/[_-]/)
      .at(-1)
      ?.replace(/ies$/, 'y')
      .replace(/sses$/, 'ss')
      .replace(/(?<!s)s$/, '') ?? '';

  return /^[a-z]\w*$/.test(singular) && !RESERVED.has(singular) ? singular : 'item';
}
