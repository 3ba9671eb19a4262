import { convert } from '../values/convert.ts';
import { provablyDistinct } from '../values/distinctness.ts';
import { digest, fingerprint } from '../values/fingerprint.ts';
import { Invalid } from '../values/invalid.ts';
import { innerOf, term } from '../values/pending.ts';
import { set } from '../values/sets.ts';
import { ANY, type CollectionType, isUnseen, listOf, partsOf, setOf, type Type } from '../values/types.ts';
import { unify } from '../values/unify.ts';
import {
  holdsUnknown,
  isConcrete,
  isSequence,
  list,
  type Sequence,
  tuple,
  typeOf,
  type Value,
} from '../values/value.ts';
import { type Builtin, type Family, hasRefinements, type Parameter } from './builtin.ts';
import type { CallContext } from './context.ts';
import { demand, elementTypeOf, isUncountable, kindOf, lostBy, rearranged } from './shapes.ts';

const anySet: Parameter = { type: setOf(ANY) };

function commonSetType(args: readonly Value[]): CollectionType {
  const typed = args.filter((arg) => !isSequence(arg) || arg.items.length > 0 || arg.element.kind !== 'any');
  const element = unify(typed.map(elementTypeOf));
  if (!element) throw new Invalid('the sets must have compatible element types');
  return setOf(element);
}

/** A test for membership, which gives undefined where that hangs on something opaque. */
function membership({ items }: Sequence): (item: Value) => boolean | undefined {
  const prints = new Set(items.map(fingerprint));
  const opaque = items.filter((item) => !isConcrete(item));
  return (item) => {
    if (prints.has(fingerprint(item))) return true;
    return (isConcrete(item) ? opaque : items).every((other) => provablyDistinct(item, other)) ? false : undefined;
  };
}

/** Keeps those items of the first set whose membership of each other set is as wanted. */
function sieve(wanted: boolean): Builtin['call'] {
  return (_, ...args) => {
    const type = commonSetType(args);
    const sets = args.map((arg) => convert(arg, type));
    if (!sets.every(isSequence) || sets.some(holdsUnknown)) return undefined;
    let items = sets[0]?.items ?? [];
    for (const other of sets.slice(1)) {
      const verdicts = items.map(membership(other));
      if (verdicts.includes(undefined)) return undefined;
      items = items.filter((_item, nth) => verdicts[nth] === wanted);
    }
    return set(type.element, items);
  };
}

function factorType(factor: Value): Type {
  demand(factor, 'list', 'set', 'tuple');
  const element = kindOf(factor) === 'tuple' ? unify(partsOf(typeOf(factor))) : elementTypeOf(factor);
  if (!element) throw new Invalid('all elements must have the same type');
  return element;
}

function productType(factors: readonly Value[]): Type {
  if (factors.length < 2) throw new Invalid('at least two arguments are required');
  const row: Type = { kind: 'tuple', elements: factors.map(factorType) };
  const open = factors.map(typeOf).filter((type) => type.kind === 'any');
  const untyped = open.find((type) => !isUnseen(type));
  if (untyped) return untyped;
  return factors.some((factor) => kindOf(factor) === 'set') ? setOf(row) : (open[0] ?? listOf(row));
}

/** Terraform bounds the length of an unknown product only where each factor's is known. */
function mostRows(factors: readonly Value[]): number | undefined {
  const bounds = factors.map((factor) => {
    if (factor.kind === 'unknown' && factor.type.kind === 'tuple') return factor.type.elements.length;
    return isSequence(factor) && !isUncountable(factor) ? factor.items.length : undefined;
  });
  return bounds.every((bound) => bound !== undefined) ? bounds.reduce((rows, bound) => rows * bound, 1) : undefined;
}

function setproduct(context: CallContext, ...factors: Value[]): Value {
  const type = productType(factors);
  const uncountable = factors.filter(isUncountable);
  const most = hasRefinements(context) && type.kind !== 'any' ? mostRows(factors) : undefined;
  if (uncountable.length > 0 && most !== 0) return { ...lostBy(uncountable, type), min: most && 1, max: most };
  const row: Type = { kind: 'tuple', elements: factors.map(factorType) };
  if (
    most === 0 ||
    (factors.some((factor) => isSequence(factor) && factor.items.length === 0) && type.kind !== 'any')
  ) {
    return type.kind === 'set' ? set(row, []) : list(row, []);
  }
  if (!factors.every(isSequence)) {
    const sample = (factor: Value): Value => innerOf([factor]) ?? term('element', [factor], factorType(factor));
    return rearranged('setproduct', factors, type, factors.some(holdsUnknown) ? tuple(factors.map(sample)) : undefined);
  }
  context.spend(factors.reduce((product, factor) => product * factor.items.length, factors.length));
  let rows: Value[][] = [[]];
  for (const factor of factors) {
    const element = factorType(factor);
    const items = factor.items.map((item) => convert(item, element));
    rows = rows.flatMap((start) => items.map((item) => [...start, item]));
  }
  const items = rows.map((parts) => tuple(parts));
  if (type.kind === 'set') return set(row, items);
  const spelling = factors.map((factor) => `${factor.items.length}:${factor.order ?? ''}`).join();
  return list(row, items, factors.some((factor) => factor.order) ? digest(`product(${spelling})`) : undefined);
}

export const SETS: Family = {
  setunion: {
    parameters: [anySet],
    rest: anySet,
    returns: commonSetType,
    call(_, ...args) {
      const type = commonSetType(args);
      if (!args.every(isSequence)) return rearranged('setunion', args, type);
      return set(
        type.element,
        args.flatMap((arg) => arg.items.map((item) => convert(item, type.element))),
      );
    },
  },
  setintersection: { parameters: [anySet], rest: anySet, returns: commonSetType, call: sieve(true) },
  setsubtract: { parameters: [anySet, anySet], returns: commonSetType, call: sieve(false) },
  setproduct: {
    parameters: [],
    rest: { type: ANY, seesUnknown: true },
    returns: productType,
    keepsElementMarks: true,
    call: setproduct,
  },
};
