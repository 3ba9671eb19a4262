import { keyedEntriesOf } from '../values/entries.ts';
import { formatNumber } from '../values/strings.ts';
import { isMapping, isSequence, type Value } from '../values/value.ts';
import { textOf } from './builtin.ts';

// The layout must be Terraform's to the byte, and no YAML library can be configured to fold lines as it does.
const LINE_WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;
const UNPRINTABLE = /[^\n -~\u00a0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const ESCAPES = new Map(
  [...'\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029'].map((character, nth) => [character, `\\${'0abtnvfre"\\NLP'[nth]}`]),
);

function escaped(character: string): string {
  if (!UNPRINTABLE.test(character)) return ESCAPES.get(character) ?? character;
  const code = character.codePointAt(0) ?? 0;
  const [letter, digits] = code <= 0xff ? ['x', 2] : code <= 0xffff ? ['u', 4] : ['U', 8];
  return ESCAPES.get(character) ?? `\\${letter}${code.toString(16).toUpperCase().padStart(digits, '0')}`;
}

function quoted(value: string, start: number, indent: number): string {
  const characters = [...value];
  let [result, column] = ['"', start + 1];
  characters.forEach((character, nth) => {
    const mayFold = character === ' ' && nth > 0 && nth < characters.length - 1 && characters[nth - 1] !== ' ';
    const folds = mayFold && column > LINE_WIDTH;
    const written = folds ? ' '.repeat(indent) + (characters[nth + 1] === ' ' ? '\\' : '') : escaped(character);
    result += folds ? `\n${written}` : written;
    column = (folds ? 0 : column) + written.length;
  });
  return `${result}"`;
}

function literal(value: string, indent: number): string {
  const chomping = !value.endsWith('\n') ? '-' : value === '\n' || value.endsWith('\n\n') ? '+' : '';
  const lines = value.replace(/\n$/, '').split('\n');
  const body = lines.map((line) => `\n${line && ' '.repeat(indent) + line}`).join('');
  return `|${/^[ \n]/.test(value) ? 2 : ''}${chomping}${body}`;
}

function isBlock(value: Value): boolean {
  return isSequence(value) ? value.items.length > 0 : isMapping(value) && value.entries.size > 0;
}

/** A node that starts at `column`, and whose further lines are indented by `indent`. */
function node(value: Value, column: number, indent: number): string {
  const newline = `\n${' '.repeat(indent)}`;
  if (isSequence(value))
    return value.items.map((item) => `- ${node(item, indent + 2, indent + 2)}`).join(newline) || '[]';
  if (isMapping(value)) {
    const entries = keyedEntriesOf(value).map((entry) => pair(entry.key, entry.value, indent));
    return entries.join(newline) || '{}';
  }
  if (value.kind === 'string') {
    const asLiteral = value.value.includes('\n') && !/ (\n|$)/.test(value.value) && !UNPRINTABLE.test(value.value);
    return asLiteral ? literal(value.value, indent || 2) : quoted(value.value, column, indent || 2);
  }
  if (value.kind !== 'number') return value.kind === 'bool' ? String(value.value) : 'null';
  return Number.isFinite(value.value) ? formatNumber(value.value) : `${value.value > 0 ? '+' : '-'}.Inf`;
}

function pair(key: Value, value: Value, indent: number): string {
  const [name, nested] = [textOf(key), indent + 2];
  if (/[\n\r\x85\u2028\u2029]/.test(name) || Buffer.byteLength(name) > LONGEST_SIMPLE_KEY) {
    return `? ${node(key, nested, nested)}\n${' '.repeat(indent)}: ${node(value, nested, nested)}`;
  }
  const label = `${quoted(name, -Infinity, indent)}:`;
  if (!isBlock(value)) return `${label} ${node(value, indent + label.length + 1, nested)}`;
  const inner = isSequence(value) ? indent : nested;
  return `${label}\n${' '.repeat(inner)}${node(value, inner, inner)}`;
}

/** The YAML of a concrete value, as `yamlencode` writes it. */
export function toYaml(value: Value): string {
  const isBare = value.kind === 'number' || value.kind === 'bool' || value.kind === 'null';
  return `${node(value, 0, 0)}\n${isBare ? '...\n' : ''}`;
}
