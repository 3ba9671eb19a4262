import type { Expression } from '../../src/codemod/api.ts';
import { blockUnder, choiceOf } from '../shared/reading/choices.ts';
import { argumentsOf, isBlank } from '../shared/syntax.ts';
import { parsed } from '../shared/text.ts';
import { follow, resolve } from './resolve.ts';
import { type Member, provided, type Route } from './routes.ts';
import { type Frame, isInHost, type Term } from './terms.ts';

/** A string that the host passes into a compacted list of the module's own leaves it by becoming empty. */
export function withOptionalText(member: Member): Member {
  if (isInHost(member.value)) return member;
  let term = follow(member.value);
  while (term && !(isInHost(term) && term.expression.source.path !== '')) term = follow(term);
  const { route } = member;
  if (!term || route.cuts.some(({ node }) => node === term.expression)) return member;
  const cut = { node: term.expression, isItem: false, isOptionalText: true, term, depth: route.clauses.length };
  return { ...member, route: { ...route, cuts: [...route.cuts, cut] } };
}

/** What `compact` leaves of a member. The two usual ways to write an optional one become conditions. */
export function unlessEmpty(member: Member): Member[] {
  const isEmpty = (term: Term): boolean => isBlank(resolve(term).expression);
  if (isEmpty(member.value)) return [];
  const { expression, frame } = resolve(member.value);
  const within = (condition: Term, truth: boolean): Route[] => provided(member.route, condition, truth);
  if (expression.kind === 'conditional') {
    const sides = [expression.whenTrue, expression.whenFalse].map((side): Term => ({ expression: side, frame }));
    const value = sides.find((side) => !isEmpty(side));
    if (value && sides.some(isEmpty)) {
      const routes = within({ expression: expression.condition, frame }, value === sides[0]);
      return routes.flatMap((route) => unlessEmpty({ ...member, route, value }));
    }
  }
  const isFilled = frame.caller ? undefined : instanceTestOf(expression, frame);
  if (isFilled === undefined) return [{ ...member, isCompacted: true }];
  return within({ expression: parsed(isFilled), frame }, true).map((route) => ({ ...member, route }));
}

/** For a value that is blank unless an optional resource is there: the test that one is. */
function instanceTestOf(value: Expression, frame: Frame): string | undefined {
  const { node, host } = frame;
  const [, joined, more] = argumentsOf(value, 'join');
  const block = joined && !more ? blockUnder(joined, node) : undefined;
  if (block !== undefined) return `length(${block}) > 0`;
  const choice = value.kind === 'conditional' ? undefined : choiceOf(value, node, host.context);
  if (!choice || isBlank(choice.whenFalse)) return choice?.condition;
  const other = instanceTestOf(choice.whenFalse, frame);
  return other && `${choice.condition} || ${other}`;
}
