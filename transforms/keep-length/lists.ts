import { type Context, type Expression, type ModuleNode, typeOf, type Value } from '../../src/codemod/api.ts';
import { declarationAt } from '../shared/reading/declarations.ts';
import { sourcesOf, type ValueSource } from '../shared/reading/sources.ts';
import { whole } from '../shared/reading/subjects.ts';
import { nodesAround } from '../shared/surroundings.ts';
import { isLiteral, isWrittenAsList } from '../shared/syntax.ts';

/** What a value may be. `other` is anything else, or a type that the code does not show. */
type Shape = 'list' | 'set' | 'null' | 'other';

const GIVE_LISTS = [
  'chunklist',
  'cidrsubnets',
  'coalescelist',
  'compact',
  'concat',
  'distinct',
  'flatten',
  'formatlist',
  'keys',
  'matchkeys',
  'range',
  'reverse',
  'slice',
  'sort',
  'split',
  'values',
];
const GIVE_SETS = ['setintersection', 'setsubtract', 'setunion'];

/**
 * What a value is for all inputs, if a list of its elements can take its place: a list or a tuple, or a set where its
 * use cannot tell. A `set` may be a list for some inputs.
 */
export function indexableAs(
  expression: Expression,
  value: Value,
  node: ModuleNode,
  context: Context,
): 'list' | 'set' | undefined {
  // A provider converts what is written as a list to its schema's type, so the type that is read back counts too.
  const read = expression.kind === 'call' ? [] : [shapeOfType(typeOf(value).kind)];
  const shapes = [...shapesOf(expression, node, context), ...read];
  const allowed: Shape[] = isOnlyWalked(expression, node) ? ['list', 'set', 'null'] : ['list'];
  if (!shapes.every((shape) => allowed.includes(shape))) return undefined;
  return shapes.includes('set') ? 'set' : 'list';
}

/** Such a use fails on null as it is, and takes a set as it takes a list. */
function isOnlyWalked(expression: Expression, { module }: ModuleNode): boolean {
  const [parent] = nodesAround(expression, module);
  if (parent?.kind === 'call') return parent.name === 'length' && !parent.expandsLast;
  return parent?.kind === 'for' && parent.collection === expression && !parent.keyName;
}

function shapesOf(expression: Expression, node: ModuleNode, context: Context): Shape[] {
  return sourcesOf(whole(expression, node), context).flatMap((source) => shapesFrom(source, context));
}

function shapesFrom(source: ValueSource, context: Context): Shape[] {
  if (source.kind === 'variable') {
    const { kind, nullable } = declarationAt(source.block, source.path);
    return nullable ? [shapeOfType(kind), 'null'] : [shapeOfType(kind)];
  }
  if (source.kind === 'resource') {
    const shape = shapeOfType(source.fact?.type ?? 'any');
    return source.fact?.length || source.fact?.notNull ? [shape] : [shape, 'null'];
  }
  if (source.kind !== 'expression') return ['other'];
  const { expression, node } = source;
  if (isLiteral(expression, null)) return ['null'];
  if (isWrittenAsList(expression)) return ['list'];
  if (expression.kind !== 'call') return ['other'];
  const { name, args } = expression;
  if (name !== 'tolist' && name !== 'toset')
    return [GIVE_LISTS.includes(name) ? 'list' : GIVE_SETS.includes(name) ? 'set' : 'other'];
  const shape = name === 'tolist' ? 'list' : 'set';
  // A conversion passes null on.
  const isThere = args.flatMap((arg) => shapesOf(arg, node, context)).every((of) => of === 'list' || of === 'set');
  return isThere ? [shape] : [shape, 'null'];
}

function shapeOfType(constraint: string): Shape {
  const [keyword] = constraint.split('(');
  return keyword === 'list' || keyword === 'tuple' ? 'list' : keyword === 'set' ? 'set' : 'other';
}
