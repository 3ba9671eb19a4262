import { onDemand } from '../../on-demand.ts';
import { TextMemo } from '../../text-memo.ts';
import { isNeverNull } from '../values/distinctness.ts';
import { keyedEntriesOf, mappingOf, orderOf } from '../values/entries.ts';
import { Invalid } from '../values/invalid.ts';
import { fromJson } from '../values/json.ts';
import { term, unknownFrom } from '../values/pending.ts';
import { piecesOf } from '../values/strings.ts';
import { ANY, BOOL, NUMBER, STRING, type Type } from '../values/types.ts';
import {
  elementsOf,
  holdsUnknown,
  isConcrete,
  isMapping,
  isSequence,
  list,
  object,
  text,
  tuple,
  type Value,
} from '../values/value.ts';
import { type Builtin, type Family, orInvalid, strict, string } from './builtin.ts';
import type { CallContext } from './context.ts';
import { toJson } from './json-text.ts';
import { isCounted, kindOf } from './shapes.ts';
import { toYaml } from './yaml-text.ts';
import { fromYaml } from './yaml-values.ts';

const OPENINGS: Partial<Record<Type['kind'], string>> = {
  string: '"',
  list: '[',
  set: '[',
  tuple: '[',
  map: '{',
  object: '{',
};

/** Drops the types that an encoding does not show, so that equal documents are equal terms. */
function untyped(value: Value, context: CallContext): Value {
  context.spend(1);
  if (isMapping(value)) {
    return mappingOf(keyedEntriesOf(value).map((entry) => ({ ...entry, value: untyped(entry.value, context) })));
  }
  if (!isCounted(value)) return value;
  const items = value.items.map((item) => untyped(item, context));
  return tuple(items, orderOf(value));
}

function variesOnlyByIdentifiers(value: Value): boolean {
  if (value.kind === 'opaque') return piecesOf(value).every((piece) => piece.kind !== 'opaque' || piece.identifier);
  if (isMapping(value)) return !value.opaqueKeys && elementsOf(value).every(variesOnlyByIdentifiers);
  return !isSequence(value) || (!orderOf(value) && value.items.every(variesOnlyByIdentifiers));
}

function jsonencode(context: CallContext, value: Value): Value {
  const prefix = isNeverNull(value) ? OPENINGS[kindOf(value)] : undefined;
  if (holdsUnknown(value)) return unknownFrom([value], STRING, { notNull: true, prefix });
  const data = untyped(value, context);
  if (isConcrete(data)) return text(toJson(data));
  const start = isMapping(data) && !data.opaqueKeys && data.entries.size > 0 ? '{"' : prefix;
  const identifier = variesOnlyByIdentifiers(data);
  return term('jsonencode', [data], STRING, { notNull: true, prefix: start, identifier });
}

function yamlencode(context: CallContext, value: Value): Value {
  if (holdsUnknown(value)) return unknownFrom([value], STRING);
  const data = untyped(value, context);
  return isConcrete(data) ? text(toYaml(data)) : term('yamlencode', [data], STRING, { notNull: true });
}

/** The first character of a document can settle its type. */
function decodedType([source]: readonly Value[]): Type {
  const first = (source?.kind === 'unknown' && source.prefix?.trimStart()[0]) || '';
  return first === '"' ? STRING : /[tf]/.test(first) ? BOOL : /[-.\d]/.test(first) ? NUMBER : ANY;
}

function csvdecode([source]: [string]): Value {
  const options = { skip_empty_lines: true, record_delimiter: ['\n'] };
  const parse = (): string[][] => onDemand('csv-parse/sync').parse(source.replaceAll('\r\n', '\n'), options);
  const [names, ...rows] = orInvalid('invalid CSV', parse);
  if (!names) throw new Invalid('the header line is missing');
  if (new Set(names).size < names.length) throw new Invalid('a column name is repeated');
  return list(
    { kind: 'object', attributes: new Map(names.map((name) => [name, STRING])) },
    rows.map((row) => object(names.map((name, column) => [name, text(row[column] ?? '')]))),
  );
}

const REMEMBERED_CHARACTERS = 2 ** 21;
const CHARACTERS_PER_STEP = 32;

/** Roots share their files of settings, and each proof reads them again. */
function decoder(
  returns: Builtin['returns'],
  decode: (source: string, context: CallContext) => Value | undefined,
): Builtin {
  const recent = new TextMemo<{ minor: number; value: Value | undefined }>(REMEMBERED_CHARACTERS);
  const decodeOnce = ([source]: [string], context: CallContext): Value | undefined => {
    // Engines differ over what is a number.
    const { minor } = context.engine;
    const known = recent.get(source);
    if (known?.minor !== minor) return recent.set(source, { minor, value: decode(source, context) }).value;
    context.spend(source.length / CHARACTERS_PER_STEP);
    return known.value;
  };
  return { ...strict([string], returns, decodeOnce), mayBeNull: true };
}

export const DOCUMENTS: Family = {
  jsonencode: { parameters: [{ type: ANY, nullable: true, seesUnknown: true }], returns: STRING, call: jsonencode },
  yamlencode: { parameters: [{ type: ANY, nullable: true, seesUnknown: true }], returns: STRING, call: yamlencode },
  jsondecode: decoder(decodedType, (source) => orInvalid('invalid JSON', () => fromJson(JSON.parse(source)))),
  yamldecode: decoder(ANY, fromYaml),
  csvdecode: strict([string], ANY, csvdecode),
};
