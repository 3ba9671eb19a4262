import { LOOP_KEY } from './expressions/loops.ts';
import { fingerprint } from './values/fingerprint.ts';
import { term } from './values/pending.ts';
import { STRING, setOf } from './values/types.ts';
import { holdsUnknown, marked, type Opaque, type Value } from './values/value.ts';

/**
 * One term for the ways to repeat a block over the members of an opaque collection: as a set, or as a map from each
 * member to itself. Both give the same `each.key` and `each.value`.
 */
export function asMembers(collection: Opaque): Opaque {
  const set = collection.type.kind === 'set' ? collection : setKeyedByItself(unconverted(collection, 'map'));
  if (!set || holdsUnknown(set)) return collection;
  return marked(
    term('members', [unconverted(set, 'set')], setOf(STRING), { notNull: set.notNull }),
    collection.sensitive,
  );
}

/** Without the conversions to a collection of strings, or of whatever it holds. */
function unconverted(value: Opaque, kind: 'set' | 'map'): Opaque {
  const [inner] = value.operands;
  const isConversion = [`to ${kind}(string)`, `to ${kind}(any)`].includes(value.operation);
  return isConversion && inner?.kind === 'opaque' ? unconverted(inner, kind) : value;
}

/** The set in `{ for member in SET : member => member }`. */
function setKeyedByItself({ operation, operands }: Opaque): Opaque | undefined {
  const [set, condition, key, value, groups, variable] = operands;
  if (operation !== 'for' || set?.kind !== 'opaque' || set.type.kind !== 'set') return undefined;
  const isMember = (part: Value | undefined): boolean =>
    part?.kind === 'opaque' &&
    part.operation === LOOP_KEY &&
    variable !== undefined &&
    fingerprint(part) === fingerprint(variable);
  const keepsAll = condition?.kind === 'bool' && condition.value && groups?.kind === 'bool' && !groups.value;
  return keepsAll && isMember(key) && isMember(value) ? set : undefined;
}
