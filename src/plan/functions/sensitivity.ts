import { Invalid } from '../values/invalid.ts';
import { term, unknownFrom } from '../values/pending.ts';
import { ANY, BOOL } from '../values/types.ts';
import { bool, holdsSensitive, isMapping, isSequence, mapElements, marked, type Value } from '../values/value.ts';
import type { Builtin, Family } from './builtin.ts';

export function unmarked(value: Value): Value {
  return value.sensitive ? { ...value, sensitive: false } : value;
}

export function unmarkedThroughout(value: Value): Value {
  if (!holdsSensitive(value)) return value;
  return unmarked(isSequence(value) || isMapping(value) ? mapElements(value, unmarkedThroughout) : value);
}

const onMarks = (call: Builtin['call']): Builtin => ({
  parameters: [{ type: ANY, nullable: true, seesUnknown: true, seesMark: true }],
  returns: ANY,
  mayBeNull: true,
  call,
});

export const SENSITIVITY: Family = {
  sensitive: onMarks((_, value) => marked(value, true)),
  nonsensitive: onMarks(({ engine }, value) => {
    const mayBeSensitive = value.sensitive || value.kind === 'opaque' || value.kind === 'unknown';
    if (engine.minor < 7 && !mayBeSensitive) throw new Invalid('the value is not sensitive');
    return unmarked(value);
  }),
  issensitive: onMarks(({ engine }, value) => {
    if (value.kind === 'unknown' && (!value.sensitive || engine.name === 'opentofu')) return unknownFrom([value], BOOL);
    if (value.sensitive) return bool(true);
    return value.kind === 'opaque' ? term('issensitive', [value], BOOL, { notNull: true }) : bool(false);
  }),
  // Values do not record whether they are ephemeral, and `for_each` and `count` refuse those that are.
  ephemeralasnull: onMarks((_, value) => value),
};
