import { unicodeEscape } from '../../hcl/quote.ts';
import { CHARACTERS_PER_PART, countParts } from '../values/effort.ts';
import { keyedEntriesOf } from '../values/entries.ts';
import { Invalid } from '../values/invalid.ts';
import { formatNumber } from '../values/strings.ts';
import { isMapping, isSequence, type Value } from '../values/value.ts';

/** Go escapes what would be unsafe inside HTML. */
export function quoteJson(value: string): string {
  return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, unicodeEscape);
}

/** The JSON of a concrete value, as `jsonencode` writes it. */
export function toJson(value: Value): string {
  countParts(value.kind === 'string' ? 1 + value.value.length / CHARACTERS_PER_PART : 1);
  if (isSequence(value)) return `[${value.items.map(toJson).join()}]`;
  if (isMapping(value)) {
    return `{${keyedEntriesOf(value)
      .map((entry) => `${toJson(entry.key)}:${toJson(entry.value)}`)
      .join()}}`;
  }
  if (value.kind === 'string') return quoteJson(value.value);
  if (value.kind === 'bool') return String(value.value);
  if (value.kind !== 'number') return 'null';
  if (!Number.isFinite(value.value)) throw new Invalid('JSON has no infinity');
  return formatNumber(value.value);
}
