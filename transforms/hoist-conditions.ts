import {
  type Context,
  commentsWithin,
  type Edit,
  type Expression,
  type Finding,
  type ForExpression,
  freeVariables,
  insertAfter,
  insertBefore,
  isEditable,
  type ModuleNode,
  operand,
  type Proposal,
  replace,
  type Scope,
  stepsOf,
  type Transform,
  textOf,
  unwrap,
  valueAt,
} from '../src/codemod/api.ts';
import { withoutConjuncts } from './hoist-conditions/conjuncts.ts';
import { isSwitch, mayLoseKeys } from './hoist-conditions/exposure.ts';
import { givesOneType } from './hoist-conditions/one-type.ts';
import { forEachesIn } from './shared/blocks.ts';
import { declarationAt } from './shared/reading/declarations.ts';
import { definitionOf, startOf, whole } from './shared/reading/subjects.ts';
import { explainOnce, parentOf } from './shared/surroundings.ts';
import { conjunctsOf, isCallTo } from './shared/syntax.ts';

const INDEX_COMMENT = 'Picked by index, because a conditional would convert elements of different types.';
const TAKES_A_CONDITIONAL = new Set(['attribute', 'call', 'object-item', 'tuple', 'parentheses']);

export const hoistConditions: Transform = {
  name: 'hoist-conditions',
  summary: "Lift the part of a for expression's condition that is the same for every element out of the loop",
  rank: 'keeps-addresses',

  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    const seen = new Set<Expression>();
    for (const { expression: loop, scope } of stepsOf(finding)) {
      if (loop.kind !== 'for' || seen.has(loop) || !isEditable(loop, context)) continue;
      // A part that is unknown or sensitive would fail the plan from its new place, even for an empty collection.
      const known = invariantsOf(loop).flatMap((part) => {
        const value = valueAt(part, scope);
        return value && value.kind !== 'unknown' && !value.sensitive ? [{ part, value }] : [];
      });
      if (known.every(({ value }) => value.kind === 'bool' && value.value)) continue;
      seen.add(loop);
      yield* hoist(
        loop,
        known.map(({ part }) => part),
        scope,
        context,
      );
    }
  },

  *prevent(context: Context): Iterable<Proposal> {
    for (const { node, scope } of context.plan.evaluation.modules()) {
      for (const forEach of forEachesIn(node.module)) {
        const loop = definitionOf(forEach, node);
        if (loop.kind !== 'for' || !isEditable(loop, context)) continue;
        const switches = invariantsOf(loop).filter((part) => isSwitch(part, node));
        const hasCallers = node.parent !== undefined || context.root.kind === 'library';
        if (switches.length > 0 && mayLoseKeys(loop.collection, node, hasCallers))
          yield* hoist(loop, switches, scope, context);
      }
    }
  },
};

function invariantsOf({ condition, keyName, valueName }: ForExpression): Expression[] {
  const isInvariant = (part: Expression): boolean =>
    freeVariables(part).every(({ name }) => name !== keyName?.name && name !== valueName.name);
  return condition ? conjunctsOf(condition).filter(isInvariant) : [];
}

function* hoist(
  loop: ForExpression,
  hoisted: readonly Expression[],
  scope: Scope,
  context: Context,
): Iterable<Proposal> {
  const test = hoisted.map((part) => operand(unwrap(part), hoisted.length > 1 ? '&&' : 'condition')).join(' && ');
  const title = `lift \`${test.replace(/\s+/g, ' ')}\` out of the loop`;
  const filter: Edit[] = withoutConjuncts(loop, hoisted);
  const { node } = scope.module;
  const { module } = node;
  if (TAKES_A_CONDITIONAL.has(parentOf(loop, module)?.kind ?? '') && givesOneType(loop, scope, context)) {
    if (onlyCopies(loop, hoisted, node))
      yield { title, edits: [replace(loop, `${test} ? ${textOf(loop.collection)} : {}`)] };
    yield {
      title,
      edits: [insertBefore(loop, `${test} ? `), ...filter, insertAfter(loop, loop.key ? ' : {}' : ' : []')],
    };
  }
  const picked = [insertBefore(loop.collection, '['), insertAfter(loop.collection, `, {}][${test} ? 0 : 1]`)];
  yield { title, edits: [...picked, ...filter, ...explainOnce(loop, module, INDEX_COMMENT)] };
}

/** Whether the loop is a `for_each` that, without those conditions, would copy a map as it is. */
function onlyCopies(loop: ForExpression, hoisted: readonly Expression[], node: ModuleNode): boolean {
  const { collection, key, keyName, value, valueName, condition } = loop;
  const keepsEntries = key !== undefined && textOf(key) === keyName?.name && textOf(value) === valueName.name;
  if (!keepsEntries || !condition || conjunctsOf(condition).length > hoisted.length) return false;
  const start = startOf(whole(collection, node));
  const isMap =
    start.kind === 'variable' ? declarationAt(start.block, start.path).kind === 'map' : isCallTo(collection, 'merge');
  return (
    isMap &&
    forEachesIn(node.module).includes(loop) &&
    commentsWithin(loop).length === commentsWithin(collection).length
  );
}
