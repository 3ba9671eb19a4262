import { convert } from '../values/convert.ts';
import { unknownFrom } from '../values/pending.ts';
import { ANY, BOOL, listOf, mapOf, NUMBER, STRING, setOf, type Type } from '../values/types.ts';
import type { Builtin, Family } from './builtin.ts';

const to = (type: Type): Builtin => ({
  parameters: [{ type: ANY, nullable: true, seesUnknown: true }],
  returns: type,
  keepsElementMarks: true,
  call(_, value) {
    const converted = convert(value, type);
    // Terraform forgets all that it knew of an unknown argument, even the type of its elements.
    return value.kind === 'unknown' ? unknownFrom([value], type) : converted;
  },
});

export const CONVERSIONS: Family = {
  tobool: to(BOOL),
  tolist: to(listOf(ANY)),
  tomap: to(mapOf(ANY)),
  tonumber: to(NUMBER),
  toset: to(setOf(ANY)),
  tostring: to(STRING),
};
