import type { Document, Node, ScalarNode } from 'js-yaml';
import { normalized } from '../../hcl/characters.ts';
import { onDemand } from '../../on-demand.ts';
import { convert } from '../values/convert.ts';
import { Invalid } from '../values/invalid.ts';
import { term } from '../values/pending.ts';
import { STRING } from '../values/types.ts';
import { bool, isMapping, NULL, number, object, text, tuple, type Value } from '../values/value.ts';
import { textOf } from './builtin.ts';
import type { CallContext } from './context.ts';

const STANDARD_TAG = /^(?:!!|!<tag:yaml\.org,2002:)(str|binary|int|float|bool|null|timestamp|seq|map|merge)>?$/;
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

function isPlain(node: Node): node is ScalarNode {
  return node.kind === 'scalar' && node.style === onDemand('js-yaml').SCALAR_STYLE.PLAIN;
}

function documentValue({ contents }: Document, context: CallContext): Value {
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
    const tag = node.tagged ? STANDARD_TAG.exec(node.tag)?.[1] : '';
    if (tag === undefined) throw new Invalid(`unsupported tag ${node.tag}`);
    const before = size++;
    let value: Value;
    if (node.kind === 'sequence') value = tuple(node.items.map(read));
    else if (node.kind === 'mapping') value = object(node.items.flatMap((pair) => entries(pair.key, pair.value)));
    else if (isPlain(node) && tag !== 'str' && tag !== 'binary') value = scalarValue(node.value, context);
    else value = text(normalized(node.value));
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  };

  const entries = (keyNode: Node, valueNode: Node): [string, Value][] => {
    const [key, value] = [textOf(convert(read(keyNode), STRING)), read(valueNode)];
    if (key !== '<<' || !isPlain(keyNode)) return [[key, value]];
    if (!isMapping(value)) throw new Invalid('only a mapping can be merged');
    return [...value.entries];
  };

  return contents ? read(contents) : NULL;
}

function documentsIn(source: string): Document[] | undefined {
  const { eventsToAst, FAILSAFE_SCHEMA, parseEvents, YAMLException } = onDemand('js-yaml');
  try {
    return eventsToAst(parseEvents(source, {}), { source, schema: FAILSAFE_SCHEMA });
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

export function fromYaml(source: string, context: CallContext): Value {
  const documents = documentsIn(source);
  // Terraform's parser accepts some text that the standard does not, so our parser's refusal settles nothing.
  if (!documents) return term('yamldecode', [text(source)]);
  const [document, second] = documents;
  if (!document || second) throw new Invalid('exactly one YAML document is required');
  return documentValue(document, context);
}
