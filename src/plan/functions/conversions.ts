import { convert } from '../values/convert.ts';
import { ANY, BOOL, listOf, mapOf, NUMBER, STRING, setOf, type Type } from '../values/types.ts';
import type { Builtin, Family } from './builtin.ts';

const to = (type: Type): Builtin => ({
  parameters: [{ type: ANY, nullable: true }],
  returns([value]) {
    // An unknown value is refused too, if its type cannot be converted.
    if (value) convert(value, type);
    return type;
  },
  mayBeNull: true,
  keepsElementMarks: true,
  call: (_, value) => convert(value, type),
});

export const CONVERSIONS: Family = {
  tobool: to(BOOL),
  tolist: to(listOf(ANY)),
  tomap: to(mapOf(ANY)),
  tonumber: to(NUMBER),
  toset: to(setOf(ANY)),
  tostring: to(STRING),
};
