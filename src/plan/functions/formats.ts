import { index } from '../values/access.ts';
import { convert } from '../values/convert.ts';
import { isNeverNull } from '../values/distinctness.ts';
import { orderOf } from '../values/entries.ts';
import { Invalid } from '../values/invalid.ts';
import { doubted, term, unknownFrom } from '../values/pending.ts';
import { concatenate, safePrefix } from '../values/strings.ts';
import { ANY, listOf, STRING } from '../values/types.ts';
import { holdsUnknown, isConcrete, isSequence, list, number, text, type Value } from '../values/value.ts';
import { type Family, type Parameter, string } from './builtin.ts';
import { type CallContext, CHARACTERS_PER_ELEMENT } from './context.ts';
import { asUncountable, mayBeSequence } from './flatten.ts';
import { isCounted, isUncountable, rearranged } from './shapes.ts';
import { applyVerb, parseFormat, type Verb } from './verbs.ts';

const operand: Parameter = { type: ANY, nullable: true, seesUnknown: true };

/** An opaque value as the verb shows it, where that is how a template shows it too. */
function interpolated({ letter, flags, width, precision }: Verb, value: Value): Value | undefined {
  if (value.kind !== 'opaque' || flags || width || precision !== undefined) return undefined;
  // `%v` shows null as "null" and a large number with an exponent, and `%d` shows "01" as "1".
  const isText = value.identifier || (value.type.kind === 'string' && isNeverNull(value));
  const isPlain = letter === 's' || (letter === 'v' && isText) || (letter === 'd' && value.type.kind === 'number');
  return isPlain ? convert(value, STRING) : undefined;
}

function format(context: CallContext, pattern: Value, ...args: Value[]): Value {
  if (args.some(holdsUnknown)) {
    const start = pattern.kind === 'string' ? pattern.value.slice(0, Math.max(0, pattern.value.indexOf('%'))) : '';
    return unknownFrom(args, STRING, { notNull: true, prefix: safePrefix(start) || undefined });
  }
  if (pattern.kind !== 'string') return term('format', [pattern, ...args], STRING, { notNull: true });
  let used = 0;
  const parts = parseFormat(pattern.value).map((verb) => {
    if (typeof verb === 'string') return text(verb);
    const arg = args[verb.argument];
    if (!arg) throw new Invalid('not enough arguments for the format');
    used = Math.max(used, verb.argument + 1);
    context.spend(
      (verb.width + (verb.precision ?? 0) + (arg.kind === 'string' ? arg.value.length : 0)) / CHARACTERS_PER_ELEMENT,
    );
    const shown = isConcrete(arg) ? applyVerb(verb, arg) : undefined;
    if (shown !== undefined) return text(shown);
    const spelling = `%${verb.flags}${verb.width}.${verb.precision ?? ''}${verb.letter}`;
    return interpolated(verb, arg) ?? term('format', [text(spelling), arg], STRING, { notNull: true });
  });
  if (used < args.length) throw new Invalid('too many arguments for the format');
  return concatenate(parts);
}

function formatlist(context: CallContext, pattern: Value, ...args: Value[]): Value {
  const columns = args.filter(mayBeSequence);
  const uncountable = columns.filter(isUncountable).map(asUncountable);
  if (uncountable.length > 0) return unknownFrom(uncountable, listOf(STRING), { notNull: true });
  const unknownRow = (causes: readonly Value[]): Value => unknownFrom(causes, STRING, { notNull: true });
  if (!columns.every(isCounted)) {
    const inner = args.some(holdsUnknown) ? unknownRow(args) : undefined;
    const mayBeEmpty = !columns.some(holdsUnknown);
    return rearranged('formatlist', [pattern, ...args], listOf(STRING), inner && mayBeEmpty ? doubted(inner) : inner);
  }
  const [length = 1, otherLength] = new Set(columns.map((column) => column.items.length));
  if (otherLength !== undefined) throw new Invalid('the lists must have the same length');
  const orders = new Set(columns.map(orderOf));
  const cell = (arg: Value, row: number): Value => {
    if (!isSequence(arg)) return arg;
    return (orders.size === 1 && arg.items[row]) || index(list(arg.element, arg.items, orderOf(arg)), number(row));
  };
  const rows = Array.from({ length }, (_, row) => {
    const cells = args.map((arg) => cell(arg, row));
    return cells.some(holdsUnknown) ? unknownRow(cells) : format(context, pattern, ...cells);
  });
  return list(STRING, rows, orders.size === 1 ? [...orders][0] : undefined);
}

export const FORMATS: Family = {
  format: { parameters: [string], rest: operand, returns: STRING, call: format },
  formatlist: { parameters: [string], rest: operand, returns: listOf(STRING), call: formatlist },
};
