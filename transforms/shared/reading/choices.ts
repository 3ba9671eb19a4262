import { type Context, type Expression, type ModuleNode, textOf, unwrap } from '../../../src/codemod/api.ts';
import { repetitionOf } from '../blocks.ts';
import { nodesAround } from '../surroundings.ts';
import { argumentsOf, encloses, isLiteral } from '../syntax.ts';
import { accessor, parsed } from '../text.ts';
import { nestedAttributeAt } from './nested-attributes.ts';
import { EVERY, hasFixedKeys, isFixed, type Key, keyText } from './paths.ts';
import { type Named, startOf, whole } from './subjects.ts';

/** One of two values, by a condition that asks for neither. */
interface Choice {
  readonly condition: string;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** An attribute of one instance of a resource or a module call, or the instance itself. */
interface InstanceRead {
  /** As in `aws_vpc.main` or `module.network`. */
  readonly block: string;
  /** The same with the key, if there is one. */
  readonly instance: string;
  /** Tests that there is an instance under the key. Undefined for a block without `count` and `for_each`. */
  readonly exists: string | undefined;
  /** A test that is true, and that refers to the instance. */
  readonly isSet: string;
  /** What is read from the instance, which cannot fail: nothing, an attribute, or one in a block that is always there. */
  readonly steps: readonly Key[];
}

export function instanceReadOf(expression: Expression, node: ModuleNode, context: Context): InstanceRead | undefined {
  const start = startOf(whole(expression, node));
  if (start.kind !== 'resource' && start.kind !== 'module') return undefined;
  const block = start.kind === 'resource' ? start.resource.address : `module.${start.child.path.at(-1)}`;
  const repetition = repetitionOf(start.kind === 'resource' ? start.resource.block : start.call)?.name;
  const key = repetition ? start.path[0] : undefined;
  const steps = start.path.slice(repetition ? 1 : 0);
  if (!isInEachInstance(start, steps, context)) return undefined;
  // A comparison is sensitive if any attribute is.
  const isSet = (instance: string): string =>
    isInCount(expression, node) ? `${instance} != null` : `length(${instance}[*]) > 0`;
  if (!repetition) return { block, instance: block, exists: undefined, isSet: isSet(block), steps };
  if (key === undefined || key === EVERY) return undefined;
  const instance = `${block}[${keyText(key)}]`;
  const plainTest =
    repetition === 'count' ? `length(${block}) > ${keyText(key)}` : `contains(keys(${block}), ${keyText(key)})`;
  return {
    block,
    instance,
    exists: isSafeKey(key, repetition) ? plainTest : `try(${isSet(instance)}, false)`,
    isSet: isSet(instance),
    steps,
  };
}

function isInEachInstance(owner: Named<'resource' | 'module'>, steps: readonly Key[], context: Context): boolean {
  const [name, further] = steps;
  if (typeof name !== 'string') return name === undefined;
  if (owner.kind === 'module') return further === undefined && owner.child.module.outputs.has(name);
  return further === undefined || nestedAttributeAt(owner.resource, steps, context)?.mayBeMissing === false;
}

/** A `count` may be sensitive, and passes that on to nothing. */
export function isInCount(expression: Expression, { module }: ModuleNode): boolean {
  return nodesAround(expression, module).some((outer) => {
    const repetition = outer.kind === 'block' ? repetitionOf(outer) : undefined;
    return repetition?.name === 'count' && encloses(repetition, expression);
  });
}

/** A key that does not fail, and has the type that the test for it needs. */
function isSafeKey(key: string | number | Expression, repetition: string): boolean {
  if (isFixed(key)) return typeof key === (repetition === 'count' ? 'number' : 'string');
  return textOf(key) === (repetition === 'count' ? 'count.index' : 'each.key');
}

/** Reads a conditional, and the idioms for "the attribute of an optional resource, or else this". */
export function choiceOf(wrapped: Expression, node: ModuleNode, context: Context): Choice | undefined {
  const expression = unwrap(wrapped);
  if (expression.kind === 'conditional') return { ...expression, condition: textOf(expression.condition) };
  const [tried, ...fallbacks] = argumentsOf(expression, 'try');
  const [fallback] = fallbacks;
  if (tried && fallback) {
    const condition = existenceBehind(tried, node, context);
    const whenFalse = fallbacks.length === 1 ? fallback : parsed(`try(${fallbacks.map(textOf).join(', ')})`);
    return condition === undefined ? undefined : { condition, whenTrue: tried, whenFalse };
  }
  const [only] = argumentsOf(expression, 'one');
  if (only) return firstOr(only, parsed('null'), node);
  const [indexed, position] =
    expression.kind === 'index' ? [expression.object, expression.key] : argumentsOf(expression, 'element');
  const [list, padding, surplus] =
    indexed && position && isLiteral(position, 0) ? argumentsOf(indexed, 'concat', 'coalescelist') : [];
  const [first] = padding?.kind === 'tuple' && !surplus ? padding.items : [];
  return list && first && firstOr(list, first, node);
}

/** For a read of an optional instance, or an object or a list of such reads and constants: the test that it does not fail. */
function existenceBehind(tried: Expression, node: ModuleNode, context: Context): string | undefined {
  const tests = partsOf(tried).flatMap((part) =>
    part.kind === 'literal' ? [] : [instanceReadOf(part, node, context)?.exists],
  );
  return tests.length > 0 && !tests.includes(undefined) ? [...new Set(tests)].join(' && ') : undefined;
}

/** A computed key may fail by being null, so such an object is not taken apart. */
function partsOf(value: Expression): readonly Expression[] {
  if (value.kind === 'tuple') return value.items;
  return value.kind === 'object' && hasFixedKeys(value) ? value.items.map((item) => item.value) : [value];
}

/** One of those idioms, with a literal for "or else". */
export function isOptionalAttribute(expression: Expression, node: ModuleNode, context: Context): boolean {
  return unwrap(expression).kind !== 'conditional' && choiceOf(expression, node, context)?.whenFalse.kind === 'literal';
}

/** The block of which a splat or a loop reads each instance. */
export function blockUnder(list: Expression, node: ModuleNode): string | undefined {
  const loop = unwrap(list);
  if (loop.kind !== 'splat' && (loop.kind !== 'for' || loop.condition || loop.key)) return undefined;
  const [values] = argumentsOf(loop.collection, 'values');
  const start = startOf(whole(values ?? loop.collection, node));
  if (start.path.length > 0 || (start.kind !== 'resource' && start.kind !== 'module')) return undefined;
  const repetition = repetitionOf(start.kind === 'resource' ? start.resource.block : start.call)?.name;
  // A splat takes the instances of a `for_each` as one object.
  const isEach = repetition === 'count' || (repetition === 'for_each' && (values !== undefined || loop.kind === 'for'));
  return isEach ? textOf(values ?? loop.collection) : undefined;
}

function firstOr(list: Expression, whenFalse: Expression, node: ModuleNode): Choice | undefined {
  const splat = unwrap(list);
  const block = blockUnder(splat, node);
  if (block === undefined) return undefined;
  const name =
    splat.kind === 'splat' && splat.each.kind === 'member' && splat.each.object.kind === 'splat-item'
      ? splat.each.name
      : undefined;
  const isPlain = name !== undefined && splat.kind === 'splat' && textOf(splat.collection) === block;
  const whenTrue = parsed(isPlain ? `${block}[0]${accessor(name)}` : `(${textOf(splat)})[0]`);
  return { condition: `length(${block}) > 0`, whenTrue, whenFalse };
}
