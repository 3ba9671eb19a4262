import type { Document, DocumentDirective, Event, Node, ScalarNode } from 'js-yaml';
import { normalized } from '../../hcl/characters.ts';
import { onDemand } from '../../on-demand.ts';
import { convert } from '../values/convert.ts';
import { Invalid } from '../values/invalid.ts';
import { term } from '../values/pending.ts';
import { STRING } from '../values/types.ts';
import { bool, isMapping, NULL, number, object, text, tuple, type Value } from '../values/value.ts';
import { textOf } from './builtin.ts';
import type { CallContext } from './context.ts';

const STANDARD_TAG = /^tag:yaml\.org,2002:(str|binary|int|float|bool|null|timestamp|seq|map|merge)$/;
const DATE =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:[Tt](\d\d?):(\d\d?):(\d\d?)(?:\.\d+)?(Z|[+-]\d\d:\d\d)| +(\d\d?):(\d\d?):(\d\d?)(?:\.\d+)?)?$/;

function timestampIn(source: string): string | undefined {
  const fields = DATE.exec(source)?.slice(1).filter(Boolean);
  if (!fields) return undefined;
  const [year, month, day, hour = '00', minute = '00', second = '00'] = fields.map((field) => field.padStart(2, '0'));
  const local = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  const exists = new Date(`${local}Z`).toJSON()?.startsWith(local);
  return exists ? local + (fields[6] ?? 'Z').replace(/[+-]00:00/, 'Z') : undefined;
}

/** Terraform's dialect has the booleans and timestamps of YAML 1.1, and on newer engines the numbers of YAML 1.2. */
function scalarValue(source: string, { engine }: CallContext): Value {
  if (/^(|~|null|Null|NULL)$/.test(source)) return NULL;
  if (/^([yY]|yes|Yes|YES|on|On|ON|true|True|TRUE)$/.test(source)) return bool(true);
  if (/^([nN]|no|No|NO|off|Off|OFF|false|False|FALSE)$/.test(source)) return bool(false);
  if (/^[+-]?\.(inf|Inf|INF)$/.test(source)) return number(source.startsWith('-') ? -Infinity : Infinity);
  const loose = engine.minor < 10 && /^([+-]?)(\d[\d_]*(?:\.[\d_]*)?|0x[\da-fA-F_]+)$/.exec(source);
  if (loose) return number(Number(loose[2]?.replaceAll('_', '')) * (loose[1] === '-' ? -1 : 1));
  if (!/^([+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/.test(source)) {
    return text(timestampIn(source) ?? normalized(source));
  }
  return number(Number(source));
}

function styledValue({ value: source, style }: ScalarNode, tag: string, context: CallContext): Value {
  const { DOUBLE_QUOTED, PLAIN, SINGLE_QUOTED } = onDemand('js-yaml').SCALAR_STYLE;
  const isQuoted = style === DOUBLE_QUOTED || style === SINGLE_QUOTED;
  if (isQuoted || tag === 'str' || tag === 'binary') return text(normalized(source));
  const value = scalarValue(source, context);
  if (style === PLAIN || tag) return value;
  // Terraform reads a block scalar as a plain one and makes a string of that: `1.10` after `|-` is "1.1".
  const losesDigits = value.kind === 'number' && /\d{16}/.test(source);
  return losesDigits ? text(source) : convert(value, STRING);
}

/** The name of a node's tag, such as `str`, or else the empty string. */
function tagOf(node: Node, directives: readonly DocumentDirective[]): string {
  if (node.kind === 'alias' || !node.tagged) return '';
  const [, verbatim, handle = '', suffix = ''] = /^!<(.*)>$|^(![^!]*!|!)(.*)$/.exec(node.tag) ?? [];
  const declared = directives.filter((directive) => directive.kind === 'tag').find((tag) => tag.handle === handle);
  const uri = verbatim ?? (declared?.prefix ?? (handle === '!!' ? 'tag:yaml.org,2002:' : handle)) + suffix;
  const decoded = uri.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  const name = STANDARD_TAG.exec(decoded)?.[1];
  if (!name) throw new Invalid(`unsupported tag ${node.tag}`);
  return name;
}

function documentValue({ contents, directives }: Document, context: CallContext): Value {
  const anchors = new Map<string, { value: Value; size: number }>();
  let size = 0;

  const read = (node: Node): Value => {
    if (node.kind === 'alias') {
      const anchored = anchors.get(node.anchor);
      if (!anchored) throw new Invalid(`the anchor "${node.anchor}" is not defined`);
      context.spend(anchored.size);
      size += anchored.size;
      return anchored.value;
    }
    const tag = tagOf(node, directives);
    const before = size++;
    let value: Value;
    if (node.kind === 'sequence') value = tuple(node.items.map(read));
    else if (node.kind === 'mapping') value = object(node.items.flatMap((pair) => entries(pair.key, pair.value)));
    else value = styledValue(node, tag, context);
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  };

  const entries = (keyNode: Node, valueNode: Node): [string, Value][] => {
    const [key, value] = [textOf(convert(read(keyNode), STRING)), read(valueNode)];
    if (key !== '<<' || tagOf(keyNode, directives) === 'str') return [[key, value]];
    if (!isMapping(value)) throw new Invalid('only a mapping can be merged');
    return [...value.entries];
  };

  return contents ? read(contents) : NULL;
}

/** Each line that is indented costs another reading of the whole text. */
const MOST_CHARACTERS_READ_AGAIN = 2 ** 23;
const INDENTATION = ' '.repeat(32);

/** Terraform ignores indentation inside brackets and quotes. The standard refuses even a `]` right under its key. */
function documentsIn(original: string): Document[] | undefined {
  const { eventsToAst, FAILSAFE_SCHEMA, parseEvents, YAMLException } = onDemand('js-yaml');
  for (let source = original, readAgain = 0; readAgain <= MOST_CHARACTERS_READ_AGAIN; readAgain += source.length) {
    try {
      const events = parseEvents(source, {});
      keepLastLineOpen(events, source);
      return eventsToAst(events, { source, schema: FAILSAFE_SCHEMA });
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      if (error.reason !== 'deficient indentation' || !error.mark) return undefined;
      const { position, column } = error.mark;
      const lineStart = position - column;
      const isDocumentMarker = /^(---|\.\.\.)\s/.test(source.slice(lineStart, lineStart + 4));
      if (isDocumentMarker || source.slice(lineStart, position).trim() !== '') return undefined;
      source = source.slice(0, lineStart) + INDENTATION + source.slice(lineStart);
    }
  }
  return undefined;
}

/** Where the text ends inside a line of a block scalar, js-yaml adds a line end and Terraform does not. */
function keepLastLineOpen(events: Event[], source: string): void {
  const { CHOMPING_MODE, EVENT_ID } = onDemand('js-yaml');
  const last = events.findLast((event) => event.type === EVENT_ID.SCALAR);
  if (last?.valueEnd === source.length && !/[\r\n]/.test(source.slice(-1))) last.chomping = CHOMPING_MODE.STRIP;
}

export function fromYaml(source: string, context: CallContext): Value {
  const documents = documentsIn(source);
  // Terraform's parser accepts some text that the standard does not, so our parser's refusal settles nothing.
  if (!documents) return term('yamldecode', [text(source)]);
  const [document, second] = documents;
  if (!document || second) throw new Invalid('exactly one YAML document is required');
  return documentValue(document, context);
}
