import { countParts } from './effort.ts';
import type { Value } from './value.ts';

export type Type = AnyType | { readonly kind: 'string' | 'number' | 'bool' } | CollectionType | TupleType | ObjectType;

export interface AnyType {
  readonly kind: 'any';
  /** Terraform knows this type, from a provider's schema for instance, and we do not. */
  readonly unseen?: true;
}

export interface CollectionType {
  readonly kind: 'list' | 'set' | 'map';
  readonly element: Type;
}

export interface TupleType {
  readonly kind: 'tuple';
  readonly elements: readonly Type[];
}

export interface ObjectType {
  readonly kind: 'object';
  readonly attributes: ReadonlyMap<string, Type>;
  /** Only in a type constraint: the `optional()` attributes, with their defaults. */
  readonly optional?: ReadonlyMap<string, Value | undefined>;
}

export const ANY: Type = { kind: 'any' };
export const UNSEEN: Type = { kind: 'any', unseen: true };
export const STRING: Type = { kind: 'string' };
export const NUMBER: Type = { kind: 'number' };
export const BOOL: Type = { kind: 'bool' };

export const listOf = (element: Type): CollectionType => ({ kind: 'list', element });
export const setOf = (element: Type): CollectionType => ({ kind: 'set', element });
export const mapOf = (element: Type): CollectionType => ({ kind: 'map', element });

export function isPrimitiveType(type: Type): boolean {
  return type.kind === 'string' || type.kind === 'number' || type.kind === 'bool';
}

export function isCollectionType(type: Type): type is CollectionType {
  return type.kind === 'list' || type.kind === 'set' || type.kind === 'map';
}

export function isUnseen(type: Type): boolean {
  return type.kind === 'any' && type.unseen === true;
}

/** The types one level down. */
export function partsOf(type: Type): readonly Type[] {
  countParts(1);
  if (isCollectionType(type)) return [type.element];
  if (type.kind === 'tuple') return type.elements;
  return type.kind === 'object' ? [...type.attributes.values()] : [];
}

export function holdsAny(type: Type): boolean {
  return type.kind === 'any' || partsOf(type).some(holdsAny);
}

export function holdsUnseen(type: Type): boolean {
  return isUnseen(type) || partsOf(type).some(holdsUnseen);
}

export function sameType(a: Type, b: Type): boolean {
  return a === b || matches(a, b, false);
}

/** Whether the two can be one type once each `any` in them is filled in. */
export function mayBeSameType(a: Type, b: Type): boolean {
  return matches(a, b, true);
}

function matches(a: Type, b: Type, anyFits: boolean): boolean {
  countParts(1);
  if (anyFits && (a.kind === 'any' || b.kind === 'any')) return true;
  if (a === b) return true;
  return a.kind === b.kind && partsMatch(a, b, anyFits);
}

function partsMatch(a: Type, b: Type, anyFits: boolean): boolean {
  const both = (mine: Type, theirs: Type | undefined): boolean =>
    theirs !== undefined && matches(mine, theirs, anyFits);
  if (a.kind === 'object' && b.kind === 'object') {
    if (a.attributes.size !== b.attributes.size) return false;
    for (const [name, type] of a.attributes) if (!both(type, b.attributes.get(name))) return false;
    return true;
  }
  const [mine, theirs] = [partsOf(a), partsOf(b)];
  return mine.length === theirs.length && mine.every((type, index) => both(type, theirs[index]));
}

export function describeType(type: Type): string {
  countParts(1);
  if (isCollectionType(type)) return `${type.kind}(${describeType(type.element)})`;
  if (type.kind === 'tuple') return `tuple([${type.elements.map(describeType).join(', ')}])`;
  if (type.kind !== 'object') return type.kind;
  const attributes = [...type.attributes].map(([name, part]) => `${name} = ${describeType(part)}`);
  return `object({${attributes.sort().join(', ')}})`;
}
