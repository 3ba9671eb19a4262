import {
  type Expression,
  isSequence,
  typeOf,
  unfold,
  unknownsIn,
  unwrap,
  type Value,
  valueAt,
} from '../../src/codemod/api.ts';
import { repetitionOf } from '../shared/blocks.ts';
import { addressOf } from '../shared/reading/uses.ts';
import { isCallTo, isWrittenAsList } from '../shared/syntax.ts';
import type { Program } from './program.ts';

export function isSet(expression: Expression, program: Program): boolean {
  return (
    !program.someValue(expression, (value) => typeOf(value).kind !== 'set') && program.valuesOf(expression).length > 0
  );
}

/** Whether it is a list that holds each value once, for all inputs. */
export function neverRepeats(expression: Expression): boolean {
  return isCallTo(expression, 'distinct', 'keys', 'range');
}

/** Whether it is a map whose keys are known. */
export function isKeyed(expression: Expression, program: Program): boolean {
  if (program.someValue(expression, ({ kind }) => kind === 'unknown')) return false;
  if (repeatedBy(expression, program) === 'for_each') return true;
  const isMap = (value: Value): boolean => ['map', 'object'].includes(typeOf(value).kind);
  const isOther = (value: Value): boolean => value.kind !== 'null' && !isMap(value);
  return !program.someValue(expression, isOther) && program.someValue(expression, ({ kind }) => kind !== 'null');
}

/** Whether it has one element for each instance of a block with `count`. */
export function isCounted(expression: Expression, program: Program): boolean {
  const inner = unwrap(expression);
  return repeatedBy(inner.kind === 'splat' ? inner.collection : inner, program) === 'count';
}

function repeatedBy(expression: Expression, program: Program): string | undefined {
  const address = addressOf(expression);
  if (!address) return undefined;
  const { resources, calls } = program.moduleOf(expression);
  const block = resources.get(address)?.block ?? calls.get(address.replace(/^module\./, ''));
  return block && repetitionOf(block)?.name;
}

export function holdsPrimitives(value: Value): boolean {
  const isPrimitive = (kind: string): boolean => kind === 'string' || kind === 'number';
  const type = typeOf(value);
  if ('element' in type) return isPrimitive(type.element.kind) || (isSequence(value) && value.items.length === 0);
  return isSequence(value) && value.items.every((item) => isPrimitive(typeOf(item).kind));
}

/** Whether it is a list of known length. One made from a set is not: it shrinks if two members turn out equal. */
export function hasPositions(expression: Expression, program: Program): boolean {
  const isOrdered = (value: Value): boolean =>
    value.kind !== 'unknown' && ['list', 'tuple'].includes(typeOf(value).kind) && !comesFromSet(value);
  return !program.someValue(expression, (value) => value.kind !== 'null' && !isOrdered(value));
}

function comesFromSet(list: Value): boolean {
  const steps = unknownsIn(list).flatMap(({ trace }) => unfold(trace).flatMap(({ step }) => step ?? []));
  return steps.some(({ expression, scope }) => {
    const isListLoop = expression.kind === 'splat' || (expression.kind === 'for' && !expression.key);
    const source = isListLoop ? valueAt(expression.collection, scope) : undefined;
    return source?.kind === 'set' && unknownsIn(source).length > 0;
  });
}

export function isList(expression: Expression, program: Program): boolean {
  const inner = unwrap(expression);
  if (inner.kind === 'conditional') return isList(inner.whenTrue, program) || isList(inner.whenFalse, program);
  return isWrittenAsList(inner) || program.someValue(inner, isListValue);
}

const isListValue = (value: Value): boolean => ['list', 'tuple', 'set'].includes(typeOf(value).kind);
const elementsIn = (value: Value): readonly Value[] =>
  'items' in value ? value.items : 'entries' in value ? [...value.entries.values()] : [];
export const holdsLists = (value: Value): boolean => elementsIn(value).some(isListValue);

export function holdsObjects(value: Value): boolean {
  const type = typeOf(value);
  if ('element' in type && ['object', 'map'].includes(type.element.kind)) return true;
  return elementsIn(value).some((element) => 'entries' in element || holdsObjects(element));
}
