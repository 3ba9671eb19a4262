import { type Expression, type ObjectExpression, operand, quote, textOf, unwrap } from '../../../src/codemod/api.ts';
import { accessor } from '../text.ts';

/** An attribute, a position, or a key that an expression gives. `EVERY` stands for each element in turn. */
export type Key = string | number | Expression | typeof EVERY;
export const EVERY = Symbol('every element');

export function keyOf(expression: Expression): string | number | Expression {
  const key = unwrap(expression);
  return key.kind === 'literal' && (typeof key.value === 'string' || typeof key.value === 'number') ? key.value : key;
}

export const isFixed = (key: Key | undefined): key is string | number =>
  typeof key === 'string' || typeof key === 'number';

/** What a splat reads from each element, if that is only attributes and literal indexes. */
export function stepsOfSplat(each: Expression): (string | number)[] | undefined {
  if (each.kind === 'splat-item') return [];
  if (each.kind !== 'member' && each.kind !== 'index') return undefined;
  const step = each.kind === 'member' ? each.name : keyOf(each.key);
  const before = stepsOfSplat(each.object);
  return before && isFixed(step) ? [...before, step] : undefined;
}

export function keyText(key: Key): string {
  if (key === EVERY) throw new Error('Every element has no one key');
  return typeof key === 'string' ? quote(key) : typeof key === 'number' ? String(key) : textOf(key);
}

export function pathText(expression: Expression, path: readonly Key[]): string {
  return operand(expression, path.length > 0 ? 'traversal' : '==') + stepsText(path);
}

export function stepsText(path: readonly Key[]): string {
  return path.map((step) => (isFixed(step) ? accessor(step) : step === EVERY ? '[*]' : `[${keyText(step)}]`)).join('');
}

/** Whether it is an object whose keys are all written out. */
export function hasFixedKeys(expression: Expression): expression is ObjectExpression {
  return expression.kind === 'object' && expression.items.every(({ key }) => isFixed(keyOf(key)));
}

/** The code at a path into collections that are written out. */
export function writtenAt(expression: Expression, [step, ...rest]: readonly Key[]): Expression | undefined {
  if (step === undefined) return unwrap(expression);
  const item = isFixed(step) ? itemUnder(unwrap(expression), step) : undefined;
  return item && writtenAt(item, rest);
}

export function itemUnder(collection: Expression, step: string | number): Expression | undefined {
  if (collection.kind === 'tuple') return collection.items[Number(step)];
  return hasFixedKeys(collection)
    ? collection.items.findLast(({ key }) => String(keyOf(key)) === String(step))?.value
    : undefined;
}
