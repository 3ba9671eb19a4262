import { convert } from '../values/convert.ts';
import { CHARACTERS_PER_PART, countParts } from '../values/effort.ts';
import { Invalid } from '../values/invalid.ts';
import { derived, unknownFrom } from '../values/pending.ts';
import { ANY, isUnseen, UNSEEN } from '../values/types.ts';
import { holdsSensitive, marked, typeOf, type Value } from '../values/value.ts';
import type { Builtin, Parameter } from './builtin.ts';
import { CHOICES } from './choices.ts';
import type { CallContext } from './context.ts';
import { CONVERSIONS } from './conversions.ts';
import { DOCUMENTS } from './documents.ts';
import { ENCODINGS } from './encodings.ts';
import { FILES } from './files.ts';
import { FORMATS } from './formats.ts';
import { LISTS } from './lists.ts';
import { MAPS } from './maps.ts';
import { NETWORKS } from './networks.ts';
import { NUMBERS } from './numbers.ts';
import { PATTERNS } from './patterns.ts';
import { SEARCHES } from './searches.ts';
import { SENSITIVITY, unmarked, unmarkedThroughout } from './sensitivity.ts';
import { SETS } from './sets.ts';
import { STRINGS } from './strings.ts';
import { TIMES } from './times.ts';

const FAMILIES = [
  CHOICES,
  CONVERSIONS,
  DOCUMENTS,
  ENCODINGS,
  FILES,
  FORMATS,
  LISTS,
  MAPS,
  NETWORKS,
  NUMBERS,
  PATTERNS,
  SEARCHES,
  SENSITIVITY,
  SETS,
  STRINGS,
  TIMES,
];
const BUILTINS = new Map(FAMILIES.flatMap((family) => Object.entries(family)));

export const withoutNamespace = (name: string): string =>
  name.startsWith('core::') ? name.slice('core::'.length) : name;

/** Calls any function but `try` and `can`, which take expressions. Throws Invalid. */
export function callFunction(name: string, args: readonly Value[], context: CallContext): Value {
  const plainName = withoutNamespace(name);
  if (plainName === 'list' || plainName === 'map') throw new Invalid(`${name} was replaced by to${plainName}`);
  const builtin = BUILTINS.get(plainName);
  if (!builtin) return derived(name, args, UNSEEN);
  if (args.length < builtin.parameters.length) throw new Invalid(`not enough arguments for ${name}`);

  let sensitive = false;
  const blockers: Value[] = [];
  const converted = args.map((given, position) => {
    const parameter = builtin.parameters[position] ?? builtin.rest;
    if (!parameter) throw new Invalid(`too many arguments for ${name}`);
    if (given.kind === 'null' && !parameter.nullable) throw new Invalid(`an argument of ${name} must not be null`);
    const arg = convert(given, parameter.type);
    if (arg.kind === 'string') countParts(arg.value.length / CHARACTERS_PER_PART);
    if (arg.kind === 'unknown' && !parameter.seesUnknown) blockers.push(arg);
    sensitive ||= marksResult(arg, parameter, builtin);
    if (parameter.seesMark) return arg;
    return builtin.keepsElementMarks ? unmarked(arg) : unmarkedThroughout(arg);
  });
  if (blockers.length > 0) return marked(unknownResult(builtin, converted, blockers), sensitive);
  return marked(builtin.call(context, ...converted) ?? derivedResult(plainName, builtin, converted), sensitive);
}

function marksResult(arg: Value, parameter: Parameter, builtin: Builtin): boolean {
  if (parameter.seesMark) return false;
  return builtin.keepsElementMarks ? arg.sensitive === true : holdsSensitive(arg);
}

function unknownResult(builtin: Builtin, args: readonly Value[], blockers: readonly Value[]): Value {
  const open = blockers.map(typeOf).filter(({ kind }) => kind === 'any');
  // An argument of unknown type gives a result of unknown type, and Terraform refines no such value.
  if (!open.every(isUnseen)) return unknownFrom(blockers, ANY);
  const type = typeof builtin.returns === 'function' ? builtin.returns(args) : builtin.returns;
  if (type.kind === 'any') return unknownFrom(blockers, open.length > 0 ? UNSEEN : ANY);
  return unknownFrom(blockers, type, { notNull: !builtin.mayBeNull });
}

function derivedResult(name: string, builtin: Builtin, args: readonly Value[]): Value {
  const type = typeof builtin.returns === 'function' ? builtin.returns(args) : builtin.returns;
  const result = derived(name, args, type, { notNull: !builtin.mayBeNull });
  if (type.kind !== 'any') return result;
  if (result.kind === 'opaque') return { ...result, type: UNSEEN };
  return result.kind === 'unknown' ? { ...result, notNull: false } : result;
}
