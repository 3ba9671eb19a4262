import {
  type Context,
  type Expression,
  type Finding,
  isEditable,
  type Proposal,
  type Step,
  stepsOf,
  type Transform,
} from '../src/codemod/api.ts';
import { testEmptinessEarlier } from './keep-length/emptiness.ts';
import { filterByPart } from './keep-length/filter-by-part.ts';
import { filterInLoop } from './keep-length/filter-in-loop.ts';
import { indexByPosition } from './keep-length/index-by-position.ts';
import { rewordedTests } from './shared/answers/reworded-tests.ts';
import { withShortLines } from './shared/line-breaks.ts';

export const keepLength: Transform = {
  name: 'keep-length',
  summary: 'Keep the length of a list known where a function or a provider hides it',
  rank: 'keeps-addresses',

  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    for (const proposal of proposalsFor(finding, context)) yield withShortLines(proposal, finding);
  },
};

function* proposalsFor(finding: Finding, context: Context): Iterable<Proposal> {
  const steps = new Map<Expression, Step>();
  for (const step of stepsOf(finding)) if (isEditable(step.expression, context)) steps.set(step.expression, step);

  for (const step of steps.values()) yield* filterByPart(step, context);
  for (const reworded of rewordedTests(finding, context, ({ question }) => question.about === 'length')) {
    yield { title: 'count what the list is made from', ...reworded };
  }
  yield* testEmptinessEarlier(finding, context);
  for (const step of steps.values()) yield* indexByPosition(step, context);
  for (const step of steps.values()) yield* filterInLoop(step, context);
}
