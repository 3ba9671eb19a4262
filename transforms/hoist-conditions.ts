import {
  type Context,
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
  referencesIn,
  type Scope,
  stepsOf,
  type Transform,
  traversalOf,
  unwrap,
  valueAt,
} from '../src/codemod/api.ts';
import { withoutConjuncts } from './hoist-conditions/conjuncts.ts';
import { givesOneType } from './hoist-conditions/one-type.ts';
import { forEachesIn } from './shared/blocks.ts';
import { definitionOf } from './shared/reading/subjects.ts';
import { commentAbove, parentOf } from './shared/surroundings.ts';
import { conjunctsOf, isLiteral } from './shared/syntax.ts';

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
      );
    }
  },

  *prevent(context: Context): Iterable<Proposal> {
    for (const { node, scope } of context.plan.evaluation.modules()) {
      for (const forEach of forEachesIn(node.module)) {
        const loop = definitionOf(forEach, node);
        if (loop.kind !== 'for' || !isEditable(loop, context) || hasPlainShape(loop.collection, node)) continue;
        const switches = invariantsOf(loop).filter((part) => isSwitch(part, node));
        if (switches.length > 0) yield* hoist(loop, switches, scope);
      }
    }
  },
};

function invariantsOf({ condition, keyName, valueName }: ForExpression): Expression[] {
  const isInvariant = (part: Expression): boolean =>
    freeVariables(part).every(({ name }) => name !== keyName?.name && name !== valueName.name);
  return condition ? conjunctsOf(condition).filter(isInvariant) : [];
}

function* hoist(loop: ForExpression, hoisted: readonly Expression[], scope: Scope): Iterable<Proposal> {
  const test = hoisted.map((part) => operand(unwrap(part), hoisted.length > 1 ? '&&' : 'condition')).join(' && ');
  const title = `lift \`${test.replace(/\s+/g, ' ')}\` out of the loop`;
  const filter: Edit[] = withoutConjuncts(loop, hoisted);
  const { module } = scope.module.node;
  if (givesOneType(loop, scope) && TAKES_A_CONDITIONAL.has(parentOf(loop, module)?.kind ?? '')) {
    yield {
      title,
      edits: [insertBefore(loop, `${test} ? `), ...filter, insertAfter(loop, loop.key ? ' : {}' : ' : []')],
    };
  }
  const picked = [insertBefore(loop.collection, '['), insertAfter(loop.collection, `, {}][${test} ? 0 : 1]`)];
  yield { title, edits: [...picked, ...filter, ...commentAbove(loop, module, INDEX_COMMENT)] };
}

/** No caller can make such a collection unknown. */
function hasPlainShape(collection: Expression, node: ModuleNode): boolean {
  const inner = definitionOf(collection, node);
  if (inner.kind === 'object') return inner.items.every(({ key }) => key.kind === 'literal');
  return referencesIn(inner).length === 0;
}

/** Made of boolean inputs alone, which callers are taken to know while planning. */
function isSwitch(expression: Expression, node: ModuleNode): boolean {
  const inner = definitionOf(expression, node);
  if (inner.kind === 'unary') return isSwitch(inner.operand, node);
  if (inner.kind === 'binary') {
    return ['&&', '||'].includes(inner.operator) && isSwitch(inner.left, node) && isSwitch(inner.right, node);
  }
  const traversal = traversalOf(inner);
  const variable =
    traversal?.root === 'var' && traversal.steps.length === 1 && node.module.variables.get(String(traversal.steps[0]));
  if (!variable || variable.body.attributes.has('sensitive')) return false;
  const [type, fallback] = ['type', 'default'].map((name) => variable.body.attributes.get(name)?.value);
  // A switch that defaults to null is harmless in a loop over nothing, and an error outside it.
  if (fallback && isLiteral(fallback, null)) return false;
  return type
    ? traversalOf(type)?.root === 'bool'
    : fallback?.kind === 'literal' && typeof fallback.value === 'boolean';
}
