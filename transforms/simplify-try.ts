import {
  type Call,
  type Context,
  commentsWithin,
  type Finding,
  isEditable,
  type ModuleNode,
  type Proposal,
  stepsOf,
  type Transform,
  textOf,
} from '../src/codemod/api.ts';
import { rewordedTests } from './shared/answers/reworded-tests.ts';
import type { Test } from './shared/answers/tests.ts';
import { isInCount } from './shared/reading/choices.ts';
import { isAlikeWhereLinked } from './shared/reading/linked-files.ts';
import { definitionOf } from './shared/reading/subjects.ts';
import { mayBeSensitiveWhereOff } from './shared/reading/switched-off.ts';
import { replaceOperand } from './shared/surroundings.ts';
import { argumentsOf, encloses } from './shared/syntax.ts';
import { Fallbacks } from './simplify-try/fallbacks.ts';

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
    const proposals = [...calls].toReversed().flatMap(([call, node]) => withoutCall(call, node, context));
    yield* proposals;
    const together = proposals.filter(
      ({ edits: [edit] }) =>
        !proposals.some(({ edits: [other] }) => edit && other && edit !== other && encloses(other, edit)),
    );
    if (together.length > 1) {
      yield {
        title: 'replace each `try` and `can` that hides the keys',
        edits: together.flatMap(({ edits }) => edits),
        notes: together.flatMap(({ notes = [] }) => notes),
      };
    }
  },
};

function withoutCall(call: Call, node: ModuleNode, context: Context): Proposal[] {
  const fallbacks = new Fallbacks(node, context);
  const [tried] = call.args;
  const text = call.name === 'try' ? fallbacks.first(call.args) : tried && fallbacks.succeeds(tried);
  if (text === undefined || text === textOf(call) || !isAlikeWhereLinked(call, node, context)) return [];
  // `can` and a fallback drop the mark that the test in their place would pass on.
  if (!isInCount(call, node) && mayBeSensitiveWhereOff([call], node, context)) return [];

  const comments = commentsWithin(call).filter((comment) => !text.includes(comment));
  const commented = comments.length > 0 ? `(\n${comments.join('\n')}\n${text}\n)` : text;
  const trusted = text.startsWith('try(') ? [] : [...fallbacks.shapes.trusted];
  return [
    {
      title: `replace a \`${call.name}\` that hides what is known`,
      edits: [replaceOperand(call, commented, node.module)],
      notes: trusted.map(
        (name) =>
          `var.${name} has no full type, so the fix goes by the shape of what its callers pass. Another shape may now be an error.`,
      ),
    },
  ];
}
