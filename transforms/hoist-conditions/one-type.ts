import {
  type Context,
  type Expression,
  type ForExpression,
  freeVariables,
  type Scope,
  type Type,
  textOf,
  traversalOf,
  typeOf,
  unwrap,
  valueAt,
} from '../../src/codemod/api.ts';
import { isText } from '../shared/reading/guarantees.ts';
import { whole } from '../shared/reading/subjects.ts';
import { isWrittenText } from '../shared/syntax.ts';

/** Each gives a list, a set or a map, whatever it is passed. */
const UNIFYING = new Set(
  'toset tolist tomap keys compact distinct sort split range setunion setsubtract fileset formatlist'.split(' '),
);
const GIVING_TEXT = new Set('tostring format join lower upper trimspace replace jsonencode'.split(' '));

/** Whether all the values that a loop gives share one type, for any inputs. A conditional then has nothing to convert. */
export function givesOneType(loop: ForExpression, scope: Scope, context: Context): boolean {
  const hasOneType = (wrapped: Expression): boolean => {
    const expression = unwrap(wrapped);
    if (freeVariables(expression).every(({ name }) => name !== loop.valueName.name && name !== loop.keyName?.name))
      return true;
    switch (expression.kind) {
      case 'variable':
        return expression.name === loop.keyName?.name || isUniform(loop.collection, scope);
      case 'member':
        return hasOneType(expression.object);
      case 'index':
        return expression.key.kind === 'literal' ? hasOneType(expression.object) : isUniform(expression.object, scope);
      case 'object':
        return expression.items.every(({ key, value }) => key.kind === 'literal' && hasOneType(value));
      case 'tuple':
        return expression.items.every(hasOneType);
      case 'call':
        return GIVING_TEXT.has(expression.name);
      default:
        return ['template', 'binary', 'unary'].includes(expression.kind);
    }
  };
  return !loop.groups && (hasOneType(loop.value) || isText(whole(loop.value, scope.module.node), context));
}

/** Whether a collection's elements share one type, for any inputs. */
function isUniform(wrapped: Expression, scope: Scope): boolean {
  const expression = unwrap(wrapped);

  if (expression.kind === 'tuple') return expression.items.every(isWrittenText);
  if (expression.kind === 'object') return expression.items.every(({ value }) => isWrittenText(value));
  if (expression.kind === 'call') {
    const { name, args } = expression;
    const sources = name === 'zipmap' ? args.slice(1) : name === 'coalescelist' || name === 'values' ? args : undefined;
    return sources ? sources.every((source) => isUniform(source, scope)) : UNIFYING.has(name);
  }
  // The instances of one resource have one schema.
  if (expression.kind === 'splat')
    return /^(?!var\.|local\.|module\.|terraform_data\.)\w+\./.test(textOf(expression.collection));

  const traversal = traversalOf(expression);
  const name = String(traversal?.steps[0]);
  const { locals, variables } = scope.module.node.module;
  const local = traversal?.root === 'local' && traversal.steps.length === 1 ? locals.get(name) : undefined;
  if (local) return isUniform(local.value, scope);
  const declared = traversal?.root === 'var' ? variables.get(name)?.body.attributes.get('type')?.value : undefined;
  const isDeclared =
    declared &&
    !/\bany\b/.test(traversal?.steps.length === 1 ? (textOf(declared).split('(')[0] ?? '') : textOf(declared));
  const value = isDeclared || traversal?.root === 'data' ? valueAt(expression, scope) : undefined;
  return value !== undefined && isCollection(typeOf(value));
}

const isCollection = ({ kind }: Type): boolean => kind === 'list' || kind === 'set' || kind === 'map';
