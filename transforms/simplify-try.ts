import {
  type Call,
  type Context,
  type Finding,
  isEditable,
  type ModuleNode,
  type Proposal,
  stepsOf,
  type Transform,
} from '../src/codemod/api.ts';
import { rewordedTests } from './shared/answers/reworded-tests.ts';
import type { Test } from './shared/answers/tests.ts';
import { withShortLines } from './shared/line-breaks.ts';
import { definitionOf } from './shared/reading/subjects.ts';
import { argumentsOf, encloses } from './shared/syntax.ts';
import { withoutCall } from './shared/tries/without-call.ts';
import { aroundDecoding } from './simplify-try/optional-decoding.ts';

export const simplifyTry: Transform = {
  name: 'simplify-try',
  summary: 'Replace a try or can that makes a partly known value unknown',
  rank: 'keeps-addresses',

  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    const testsTry = ({ subject, node }: Test): boolean => argumentsOf(definitionOf(subject, node), 'try').length > 0;
    for (const reworded of rewordedTests(finding, context, testsTry)) {
      yield { title: 'test whether the instance exists, not what `try` gives', ...reworded };
    }

    const calls = new Map<Call, ModuleNode>();
    for (const { expression, scope } of stepsOf(finding)) {
      const hides = expression.kind === 'call' && argumentsOf(expression, 'try', 'can').length > 0;
      if (hides && isEditable(expression, context)) calls.set(expression, scope.module.node);
    }
    // The earliest goes first, since a later one may be unknown only because of it.
    const proposals = [...calls]
      .toReversed()
      .flatMap(([call, node]) => [...withoutCall(call, node, context), ...aroundDecoding(call, node)]);
    for (const proposal of proposals) yield withShortLines(proposal, finding);
    const together = proposals.filter(
      ({ edits: [edit] }) =>
        !proposals.some(({ edits: [other] }) => edit && other && edit !== other && encloses(other, edit)),
    );
    if (together.length > 1) {
      yield {
        title: 'replace each `try` and `can` that hides the keys',
        needsMinor: Math.max(...together.map(({ needsMinor = 0 }) => needsMinor)),
        edits: together.flatMap(({ edits }) => edits),
        notes: together.flatMap(({ notes = [] }) => notes),
      };
    }
  },
};
