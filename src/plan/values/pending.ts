import { joinTraces, type Trace } from '../trace.ts';
import { sameType, type Type, UNSEEN } from './types.ts';
import {
  elementsOf,
  holdsSensitive,
  holdsUnknown,
  isMapping,
  isSequence,
  type Marks,
  mapElements,
  marked,
  type Opaque,
  type Refinements,
  typeOf,
  type Unknown,
  type Value,
} from './value.ts';

type TermDetails = Omit<Opaque, 'kind' | 'type' | 'operation' | 'operands' | keyof Marks>;

export function term(
  operation: string,
  operands: readonly Value[],
  type: Type = UNSEEN,
  details: TermDetails = {},
): Opaque {
  // Terms of one shape are quicker to make and to read than those that a spread gives.
  const { notNull, identifier, bearer, notEmpty, word, prefix, inner, member, record } = details;
  return {
    kind: 'opaque',
    type,
    operation,
    operands,
    notNull,
    identifier,
    bearer,
    notEmpty,
    word,
    prefix,
    inner,
    member,
    record,
  };
}

/** The operation of the term that stands for an expression that could not be evaluated. */
export const FAILURE = 'failure';

const failing = new WeakMap<Value, boolean>();

/** Whether a failure is among the parts that a value is made of, at any depth. */
export function holdsFailure(value: Value): boolean {
  if (value.kind !== 'opaque' && !isSequence(value) && !isMapping(value)) return false;
  const holds =
    failing.get(value) ??
    (value.kind === 'opaque'
      ? value.operation === FAILURE || value.operands.some(holdsFailure)
      : elementsOf(value).some(holdsFailure));
  failing.set(value, holds);
  return holds;
}

export function unknownsIn(value: Value, found: Unknown[] = []): Unknown[] {
  if (value.kind === 'unknown') found.push(value);
  else if (value.kind === 'opaque' && value.inner) unknownsIn(value.inner, found);
  else if ((isSequence(value) || isMapping(value)) && holdsUnknown(value)) {
    for (const element of elementsOf(value)) unknownsIn(element, found);
  }
  return found;
}

/** A value that is unknown because of the unknown parts of `causes`. */
export function unknownFrom(causes: readonly Value[], type: Type, refinements?: Refinements): Unknown {
  const unknowns: Unknown[] = [];
  for (const cause of causes) unknownsIn(cause, unknowns);
  const trace = joinTraces(unknowns.map((unknown) => unknown.trace));
  return unknownValue(
    type,
    unknowns.some((unknown) => unknown.certain),
    trace,
    refinements,
  );
}

export function unknownValue(type: Type, certain: boolean, trace: Trace, details: Refinements & Marks = {}): Unknown {
  const { notNull, prefix, min, max, sensitive } = details;
  return { kind: 'unknown', type, certain, trace, notNull, prefix, min, max, sensitive };
}

/** The result of an operation that needs all of its operands: unknown if any part of them is, and otherwise a term. */
export function derived(operation: string, operands: readonly Value[], type: Type, refinements?: Refinements): Value {
  const result = operands.some(holdsUnknown)
    ? unknownFrom(operands, type, refinements)
    : term(operation, operands, type, { notNull: refinements?.notNull });
  return operands.some(holdsSensitive) ? { ...result, sensitive: true } : result;
}

function withParts(value: Opaque, inner: Value, member: Opaque['member']): Opaque {
  const { operation, operands, type } = value;
  return marked(term(operation, operands, type, { ...value, inner, member }), value.sensitive);
}

export function mapUnknowns(value: Value, change: (unknown: Unknown) => Unknown): Value {
  if (value.kind === 'unknown') return change(value);
  if (!holdsUnknown(value)) return value;
  if (isSequence(value) || isMapping(value)) return mapElements(value, (element) => mapUnknowns(element, change));
  // A record's attributes start traces of their own when they are read.
  if (value.kind !== 'opaque' || !value.inner || value.record) return value;
  const { inner, member } = value;
  return withParts(value, mapUnknowns(inner, change), member && ((key) => mapUnknowns(member(key), change)));
}

/** The same value where it is no longer sure that Terraform meets it, so that its unknown parts support only a warning. */
export function doubted(value: Value): Value {
  if (value.kind === 'opaque' && value.record && value.inner && value.member) {
    const { inner, member } = value;
    return withParts(value, doubted(inner), (key) => doubted(member(key)));
  }
  if (!holdsUnknown(value)) return value;
  if (isSequence(value) || isMapping(value)) return mapElements(value, doubted);
  return mapUnknowns(value, (unknown) =>
    unknown.certain ? unknownValue(unknown.type, false, unknown.trace, unknown) : unknown,
  );
}

/** An element that stands for the unknown parts of some collections, as an opaque result's `inner`. */
export function innerOf(collections: readonly Value[]): Value | undefined {
  for (const collection of collections) {
    if (collection.kind === 'opaque' && collection.inner) return collection.inner;
    if (isSequence(collection) || isMapping(collection)) {
      const element = elementsOf(collection).find(holdsUnknown);
      if (element) return element;
    }
  }
  return undefined;
}

export function commonType(values: readonly Value[]): Type {
  const [first, ...others] = values.map(typeOf);
  return first && first.kind !== 'any' && others.every((type) => sameType(first, type)) ? first : UNSEEN;
}
