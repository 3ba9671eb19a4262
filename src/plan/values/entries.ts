import { digest, fingerprint } from './fingerprint.ts';
import { term } from './pending.ts';
import { compareText } from './strings.ts';
import { ANY, NUMBER, type Type } from './types.ts';
import {
  Holds,
  isSequence,
  type Mapping,
  mapping,
  marked,
  NULL,
  number,
  type Opaque,
  type Sequence,
  type Text,
  text,
  type Value,
} from './value.ts';

export interface Entry<Key extends Value = Value> {
  readonly key: Key;
  readonly value: Value;
}

/** Where a key is filed in `Mapping.entries`. */
export function slotOf(key: Text | Opaque): string {
  return key.kind === 'string' ? key.value : `\0${fingerprint(key)}`;
}

/** A later entry replaces an earlier one with the same key. */
export function mappingOf(
  entries: Iterable<Entry<Text | Opaque>>,
  kind: Mapping['kind'] = 'object',
  element: Type = ANY,
): Mapping {
  const slots = new Map<string, Value>();
  let opaqueKeys: Map<string, Opaque> | undefined;
  let sensitive = false;
  for (const { key, value } of entries) {
    const slot = slotOf(key);
    slots.set(slot, value);
    if (key.kind === 'opaque') opaqueKeys = (opaqueKeys ?? new Map()).set(slot, key);
    sensitive ||= key.sensitive === true;
  }
  return marked(mapping(kind, element, slots, opaqueKeys), sensitive);
}

export function keyedEntriesOf(value: Mapping): Entry<Text | Opaque>[] {
  const { entries, opaqueKeys } = value;
  return [...entries.keys()]
    .sort(compareText)
    .map((slot) => ({ key: opaqueKeys?.get(slot) ?? text(slot), value: entries.get(slot) ?? NULL }));
}

/** What a `for` visits. Where `orderOf` is set, Terraform visits the same entries in an order that we do not know. */
export function entriesOf(value: Sequence | Mapping): Entry[] {
  if (!isSequence(value)) return keyedEntriesOf(value);
  const { kind, order, items } = value;
  return items.map((item, index) => {
    if (kind === 'set') return { key: item, value: item };
    const key = order ? term('position', [text(order), number(index)], NUMBER, { notNull: true }) : number(index);
    return { key, value: item };
  });
}

/** The `order` of a list made from the entries. */
export function orderOf(value: Sequence | Mapping): string | undefined {
  if (isSequence(value) && value.kind !== 'set') return value.order;
  if (isSequence(value) ? !(value.holds & Holds.opaque) : !value.opaqueKeys) return undefined;
  const keys = entriesOf(value).map(({ key }) => fingerprint(key));
  return keys.length > 1 ? digest(`sorted(${keys.sort().join()})`) : undefined;
}
