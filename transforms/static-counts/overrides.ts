import {
  addAttribute,
  type Context,
  type Expression,
  type Finding,
  isEditable,
  type ModuleNode,
  type Node,
  type Proposal,
  type Reference,
  referencesIn,
  type Step,
  stepsOf,
  textOf,
  unwrap,
} from '../../src/codemod/api.ts';
import { Companions } from '../shared/answers/companions.ts';
import { readingOf } from '../shared/answers/test-forms.ts';
import { isSetTo } from '../shared/blocks.ts';
import { isFixed } from '../shared/reading/paths.ts';
import { type Named, startOf, whole } from '../shared/reading/subjects.ts';
import { holderOf, nodesAround } from '../shared/surroundings.ts';
import { argumentsOf, isLiteral } from '../shared/syntax.ts';

/** Where a module has a variable of its own that overrides its test, the call only has to set that. */
export function* setOverrides(finding: Finding, context: Context): Iterable<Proposal> {
  for (const step of stepsOf(finding)) {
    const proposal = setOverride(step, context);
    if (proposal) yield proposal;
  }
}

function setOverride({ expression, scope }: Step, context: Context): Proposal | undefined {
  const { node } = scope.module;
  const { call, parent } = node;
  if (!call || !parent || !isEditable(call, context)) return undefined;
  const override = overrideOf(expression, node);
  const reading = override && readingOf(expression, scope);
  if (!override || reading?.span !== expression || call.body.attributes.has(override.name)) return undefined;
  // An answer may be null, which has no opposite.
  if (reading.negative) return undefined;
  const tested = startOf(whole(reading.subject, node));
  if (tested.kind !== 'variable' || !tested.path.every(isFixed)) return undefined;
  const argument = call.body.attributes.get(tested.name);
  if (!argument) return undefined;

  const companions = new Companions(context);
  const passed = { expression: argument.value, path: tested.path, node: parent };
  const answer = companions.answerFor({ ...reading.question, optional: true }, tested.block, passed);
  if (answer === undefined) return undefined;
  return companions.addedTo({
    title: `settle the test with the module's own \`${override.name}\``,
    edits: addAttribute(call, override.name, answer, { after: argument }),
    notes: [`Whoever changes where ${tested.name} comes from must change ${override.name} too.`],
  });
}

/** A variable that is null by default, decides in the place of the test once it is set, and does nothing else. */
function overrideOf(test: Expression, node: ModuleNode): Named<'variable'> | undefined {
  const choice = holderOf(test, node.module);
  const preferred = choice?.kind === 'call' || choice?.kind === 'conditional' ? preferredIn(choice, test) : undefined;
  const start = preferred && startOf(whole(preferred, node));
  const isOverride = start?.kind === 'variable' && start.path.length === 0 && isSetTo(start.block, 'default', null);
  if (!choice || !isOverride) return undefined;
  const isOtherUse = ({ root, steps, expression }: Reference): boolean =>
    root === 'var' && steps[0] === start.name && !nodesAround(expression, node.module).some(isSame);
  const isSame = (outer: Node): boolean => textOf(outer) === textOf(choice) || outer === start.block;
  return node.module.files.some(({ body }) => referencesIn(body).some(isOtherUse)) ? undefined : start;
}

/** The `x` of `coalesce(x, TEST)`, `x != null ? x : TEST` and `x == null ? TEST : x`. */
function preferredIn(choice: Expression, test: Expression): Expression | undefined {
  const [first, second, more] = argumentsOf(choice, 'coalesce');
  if (second) return unwrap(second) === test && !more ? first : undefined;
  const condition = choice.kind === 'conditional' ? unwrap(choice.condition) : undefined;
  if (choice.kind !== 'conditional' || condition?.kind !== 'binary' || !isLiteral(condition.right, null))
    return undefined;
  const branches = [choice.whenTrue, choice.whenFalse];
  const [set, unset] = condition.operator === '!=' ? branches : branches.toReversed();
  const isChoice = set && unset && unwrap(unset) === test && textOf(set) === textOf(condition.left);
  return isChoice ? set : undefined;
}
