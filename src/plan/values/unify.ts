import {
  ANY,
  isCollectionType,
  isPrimitiveType,
  isUnseen,
  partsOf,
  STRING,
  sameType,
  type Type,
  UNSEEN,
} from './types.ts';

/** The one type that Terraform converts all of these to, or undefined if there is none. */
export function unify(types: readonly Type[]): Type | undefined {
  const definite = types.filter((type) => type.kind !== 'any');
  const open = types.some(isUnseen) ? UNSEEN : ANY;
  const [first] = definite;
  if (!first) return open;
  const hasAny = definite.length < types.length;
  if (definite.every(isPrimitiveType)) {
    if (definite.every((type) => type.kind === first.kind)) return first;
    return definite.some((type) => type.kind === 'string') ? STRING : hasAny ? open : undefined;
  }
  if (hasAny) return open;
  if (definite.every((type) => sameType(type, first))) return first;

  const all = (...kinds: Type['kind'][]): boolean => definite.every((type) => kinds.includes(type.kind));
  if (all('object')) return unifyObjects(definite) ?? unifyElements('map', definite);
  if (all('object', 'map')) return unifyElements('map', definite) ?? fittingAll('object', definite);
  if (all('tuple')) return unifyTuples(definite) ?? unifyElements('list', definite);
  if (all('tuple', 'set')) return unifyElements('set', definite);
  if (!all('tuple', 'set', 'list')) return undefined;
  return (fittingAll('list', definite) ? undefined : fittingAll('set', definite)) ?? unifyElements('list', definite);
}

/** Where kinds are mixed, Terraform settles for one of the given types if the others may convert to it. */
function fittingAll(kind: Type['kind'], types: readonly Type[]): Type | undefined {
  return types.find((wanted) => wanted.kind === kind && types.every((type) => mayBecome(type, wanted)));
}

function mayBecome(from: Type, to: Type): boolean {
  if (from.kind === 'any' || to.kind === 'any' || sameType(from, to)) return true;
  if (isPrimitiveType(from) || isPrimitiveType(to))
    return isPrimitiveType(from) && isPrimitiveType(to) && [from.kind, to.kind].includes('string');
  const isKeyed = ({ kind }: Type): boolean => kind === 'map' || kind === 'object';
  if (isKeyed(from) !== isKeyed(to)) return false;
  if (isCollectionType(to)) return partsOf(from).every((part) => mayBecome(part, to.element));
  const source = (name: string): Type | undefined =>
    from.kind === 'object' ? from.attributes.get(name) : partsOf(from)[0];
  const fits = (part: Type | undefined, wanted: Type): boolean => part !== undefined && mayBecome(part, wanted);
  if (to.kind === 'object') return [...to.attributes].every(([name, wanted]) => fits(source(name), wanted));
  const [parts, wanted] = [partsOf(from), partsOf(to)];
  return from.kind === 'tuple' && parts.length === wanted.length && wanted.every((type, nth) => fits(parts[nth], type));
}

function unifyElements(kind: 'list' | 'set' | 'map', types: readonly Type[]): Type | undefined {
  // An empty collection of `any` puts no demand on the others' elements.
  const demanding = types.filter((type) => !isCollectionType(type) || type.element.kind !== 'any');
  const element = unify((demanding.length > 0 ? demanding : types).flatMap(partsOf));
  return element && { kind, element };
}

function unifyObjects(types: readonly Type[]): Type | undefined {
  const shapes = types.flatMap((type) => (type.kind === 'object' ? [type.attributes] : []));
  const names = [...(shapes[0]?.keys() ?? [])];
  if (!shapes.every((shape) => shape.size === names.length && names.every((name) => shape.has(name)))) return undefined;
  const attributes = new Map<string, Type>();
  for (const name of names) {
    const type = unify(shapes.map((shape) => shape.get(name) ?? ANY));
    if (!type) return undefined;
    attributes.set(name, type);
  }
  return { kind: 'object', attributes };
}

function unifyTuples(types: readonly Type[]): Type | undefined {
  const rows = types.map(partsOf);
  const length = rows[0]?.length ?? 0;
  if (!rows.every((row) => row.length === length)) return undefined;
  const elements = Array.from({ length }, (_, index) => unify(rows.map((row) => row[index] ?? ANY)));
  return elements.every((type) => type !== undefined) ? { kind: 'tuple', elements } : undefined;
}
