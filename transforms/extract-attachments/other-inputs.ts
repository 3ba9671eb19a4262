import { type Context, textOf } from '../../src/codemod/api.ts';
import { namesBehind, placesOf } from '../shared/reading/first-plans.ts';
import type { Extraction } from './extraction.ts';

/**
 * The module leaves out empty and repeated values, and a `count` over a wrapper's list does not. The proof covers the
 * values in sight, but another root may fill the list from its own variables, and its state shows no trace of those.
 */
export function assumptionOnOtherInputs({ host, attachments }: Extraction, context: Context): string | undefined {
  const lists = attachments
    .filter(({ mayMeetEmpty, mayMeetDuplicates }) => mayMeetEmpty || mayMeetDuplicates)
    .flatMap(({ entry: { cut } }) => (cut.isItem ? [] : cut.node));
  const fed = (lists.length > 0 ? placesOf(host.module, context) : [])
    .filter(({ evaluation }) => evaluation.root.dir !== context.root.dir)
    .some((place) => namesBehind(lists, place).some(({ kind, node }) => kind === 'variable' && !node.parent));
  const names = [...new Set(lists.map(textOf))].join(' or ');
  return fed ? `no input of another root adds an empty or a repeated value to ${names}` : undefined;
}
