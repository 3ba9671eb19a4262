import {
  type Call,
  type Context,
  commentsWithin,
  type ModuleNode,
  type Proposal,
  textOf,
} from '../../../src/codemod/api.ts';
import { isInCount } from '../reading/choices.ts';
import { isAlikeWhereLinked } from '../reading/linked-files.ts';
import { mayBeSensitiveWhereOff } from '../reading/switched-off.ts';
import { replaceOperand } from '../surroundings.ts';
import { Fallbacks } from './fallbacks.ts';
import { Shapes } from './shapes.ts';

/** Replaces a `try` or a `can` with what keeps the known parts of a value, where that is sure to give the same. */
export function withoutCall(call: Call, node: ModuleNode, context: Context): Proposal[] {
  const shapes = new Shapes(context);
  const proposals = replacementsFor(call, node, context, shapes);
  if (proposals.length > 0 || shapes.trusted.size === 0) return proposals;
  return replacementsFor(call, node, context, new Shapes(context, { keepsOptional: false }));
}

function replacementsFor(call: Call, node: ModuleNode, context: Context, shapes: Shapes): Proposal[] {
  const textGiven = (given: Shapes): string | undefined => {
    const fallbacks = new Fallbacks(node, context, given);
    const [tried] = call.args;
    return call.name === 'try' ? fallbacks.first(call.args) : tried && fallbacks.succeeds(tried);
  };
  const text = textGiven(shapes);
  if (text === undefined || text === textOf(call) || !isAlikeWhereLinked(call, node, context)) return [];
  // `can` and a fallback drop the mark that the test in their place would pass on.
  if (!isInCount(call, node) && mayBeSensitiveWhereOff([call], node, context)) return [];

  const comments = commentsWithin(call).filter((comment) => !text.includes(comment));
  const commented = comments.length > 0 ? `(\n${comments.join('\n')}\n${text}\n)` : text;
  const holdsForAnyCaller =
    shapes.trusted.size === 0 ||
    text.startsWith('try(') ||
    text === textGiven(new Shapes(context, { trustsCallers: false }));
  const trusted = holdsForAnyCaller ? [] : [...shapes.trusted];
  const other = shapes.keepsOptional ? 'Another shape' : 'Another shape, or an attribute that is left out,';
  return [
    {
      title: `replace a \`${call.name}\` that hides what is known`,
      edits: [replaceOperand(call, commented, node.module)],
      notes: trusted.map(
        (name) =>
          `var.${name} has no full type, so the fix goes by the shape of what its callers pass. ${other} may now be an error.`,
      ),
    },
  ];
}
