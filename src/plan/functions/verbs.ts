import { graphemesOf } from '../../hcl/graphemes.ts';
import { convert } from '../values/convert.ts';
import { Invalid } from '../values/invalid.ts';
import { BOOL, NUMBER, STRING } from '../values/types.ts';
import type { Value } from '../values/value.ts';
import { integerOf, numberOf, textOf } from './builtin.ts';
import { quoteJson, toJson } from './json-text.ts';

/** One `%` directive of a format string. */
export interface Verb {
  readonly letter: string;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  /** Which argument it takes, from 0. */
  readonly argument: number;
}

const DIRECTIVE = /%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])|%|[^%]+/g;

export function parseFormat(format: string): (string | Verb)[] {
  let next = 0;
  return Array.from(format.matchAll(DIRECTIVE), ([whole, flags = '', width, precision, position, letter]) => {
    if (whole === '%') throw new Invalid('invalid format string');
    if (!letter) return whole === '%%' ? '%' : whole;
    const argument = position ? Number(position) - 1 : next;
    next = argument + 1;
    const digits = precision === undefined ? undefined : Number(precision);
    return { letter, flags, width: Number(width ?? 0), precision: digits, argument };
  });
}

const RADIXES: Readonly<Record<string, readonly [radix: number, prefix: string]>> = {
  b: [2, '0b'],
  d: [10, ''],
  o: [8, '0'],
  x: [16, '0x'],
  X: [16, '0X'],
};

/** A concrete value as the verb shows it, or undefined where it asks for more digits than our numbers have. */
export function applyVerb(verb: Verb, value: Value): string | undefined {
  const { letter, flags, precision } = verb;
  if (letter === 'v') {
    if (flags.includes('#') || (value.kind !== 'string' && value.kind !== 'number')) return pad(verb, toJson(value));
    return pad(verb, value.kind === 'string' ? value.value : signOf(value.value, '') + general(Math.abs(value.value)));
  }
  if (value.kind === 'null') throw new Invalid(`%${letter} cannot format null`);
  if (letter === 't') return toJson(convert(value, BOOL));
  if (letter === 's' || letter === 'q') {
    const whole = textOf(convert(value, STRING));
    const shown = precision ? graphemesOf(whole).slice(0, precision).join('') : whole;
    return pad(verb, letter === 'q' ? quoteJson(shown) : shown);
  }
  const radix = RADIXES[letter];
  if (radix) return formatInteger(verb, integerOf(convert(value, NUMBER)), ...radix);
  if (!'eEfgG'.includes(letter)) throw new Invalid(`unsupported format verb %${letter}`);
  return formatReal(verb, numberOf(convert(value, NUMBER)));
}

function pad({ flags, width }: Verb, shown: string): string {
  const missing = width && width - graphemesOf(shown).length;
  const padding = (flags.includes('0') ? '0' : ' ').repeat(Math.max(0, missing));
  return flags.includes('-') ? shown + padding : padding + shown;
}

function signOf(value: number, flags: string): string {
  return value < 0 ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
}

function padNumber({ flags, width }: Verb, sign: string, digits: string, zeros: boolean): string {
  if (flags.includes('-')) return (sign + digits).padEnd(width);
  return zeros ? sign + digits.padStart(width - sign.length, '0') : (sign + digits).padStart(width);
}

function formatInteger(verb: Verb, value: number, radix: number, prefix: string): string | undefined {
  if (!Number.isSafeInteger(value)) return undefined;
  const { letter, flags, precision } = verb;
  if (value === 0 && precision === 0) return '';
  const digits = Math.abs(value)
    .toString(radix)
    .padStart(precision ?? 0, '0');
  const lead = signOf(value, flags) + (flags.includes('#') ? prefix : '');
  const zeros = flags.includes('0') && precision === undefined;
  return padNumber(verb, lead, letter === 'X' ? digits.toUpperCase() : digits, zeros);
}

const EXACT_DIGITS = 15;

function formatReal(verb: Verb, value: number): string | undefined {
  const { letter, flags, precision } = verb;
  const [magnitude, style] = [Math.abs(value), letter.toLowerCase()];
  if (!Number.isFinite(value)) return undefined;
  const [mantissa = '', exponent] = magnitude.toExponential().replace('.', '').split('e');
  const places = precision ?? 6;
  const kept = style === 'f' ? Number(exponent) + 1 + places : style === 'e' ? places + 1 : precision;
  // Halfway between two roundings, the direction hangs on bits that Terraform has and we do not.
  const halfway = kept !== undefined && mantissa.slice(Math.max(0, kept)) === '5';
  if (halfway || (kept ?? 0) > EXACT_DIGITS || places > 100) return undefined;
  const digits =
    style === 'f'
      ? magnitude.toFixed(places)
      : style === 'e'
        ? scientific(magnitude, places)
        : general(magnitude, precision);
  return padNumber(verb, signOf(value, flags), letter === style ? digits : digits.toUpperCase(), flags.includes('0'));
}

function scientific(magnitude: number, places?: number): string {
  return magnitude.toExponential(places).replace(/e([+-])(\d)$/, 'e$10$2');
}

/** Go's `%g`: an exponent only for large and small numbers. */
function general(magnitude: number, precision?: number): string {
  const significant = precision === undefined ? undefined : Math.max(1, precision);
  const rounded = significant ? Number(magnitude.toPrecision(significant)) : magnitude;
  const exponent = Number(rounded.toExponential().split('e')[1]);
  return exponent < -4 || exponent >= (significant ?? 6) ? scientific(rounded) : String(rounded);
}
