import type { Document, Scalar } from 'yaml';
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
function scalarValue({ source = '', type, tag }: Scalar, { engine }: CallContext): Value {
  if ((type && type !== 'PLAIN') || tag?.endsWith(':str') || tag?.endsWith(':binary'))
    return text(source.normalize('NFC'));
  if (/^(|~|null|Null|NULL)$/.test(source)) return NULL;
  if (/^([yY]|yes|Yes|YES|on|On|ON|true|True|TRUE)$/.test(source)) return bool(true);
  if (/^([nN]|no|No|NO|off|Off|OFF|false|False|FALSE)$/.test(source)) return bool(false);
  if (/^[+-]?\.(inf|Inf|INF)$/.test(source)) return number(source.startsWith('-') ? -Infinity : Infinity);
  const loose = engine.minor < 10 && /^([+-]?)(\d[\d_]*(?:\.[\d_]*)?|0x[\da-fA-F_]+)$/.exec(source);
  if (loose) return number(Number(loose[2]?.replaceAll('_', '')) * (loose[1] === '-' ? -1 : 1));
  if (!/^([+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/.test(source)) {
    return text(timestampIn(source) ?? source.normalize('NFC'));
  }
  return number(Number(source));
}

function documentValue(document: Document, context: CallContext): Value {
  const { isAlias, isMap, isNode, isScalar, isSeq } = onDemand('yaml');
  const anchors = new Map<string, { value: Value; size: number }>();
  let size = 0;

  const read = (node: unknown): Value => {
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      if (!anchored) throw new Invalid(`the anchor "${node.source}" is not defined`);
      context.spend(anchored.size);
      size += anchored.size;
      return anchored.value;
    }
    if (!isNode(node)) return NULL;
    if (node.tag && !STANDARD_TAG.test(node.tag)) throw new Invalid(`unsupported tag ${node.tag}`);
    const before = size++;
    let value: Value = NULL;
    if (isScalar(node)) value = scalarValue(node, context);
    else if (isSeq(node)) value = tuple(node.items.map(read));
    else if (isMap(node)) value = object(node.items.flatMap((pair) => entries(pair.key, pair.value)));
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  };

  const entries = (keyNode: unknown, valueNode: unknown): [string, Value][] => {
    const [key, value] = [textOf(convert(read(keyNode), STRING)), read(valueNode)];
    if (key !== '<<' || !isScalar(keyNode) || keyNode.type !== 'PLAIN') return [[key, value]];
    if (!isMapping(value)) throw new Invalid('only a mapping can be merged');
    return [...value.entries];
  };

  return read(document.contents);
}

const MOST_REMEMBERED = 1000;
const remembered = new Map<string, readonly Document[]>();

/** Parsing takes most of the time of a root that is driven by YAML files, and each proof reads them again. */
function documentsIn(source: string): readonly Document[] {
  const documents =
    remembered.get(source) ?? onDemand('yaml').parseAllDocuments(source, { schema: 'failsafe', uniqueKeys: false });
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(source, documents);
  return documents;
}

export function fromYaml(source: string, context: CallContext): Value {
  const [document, second] = documentsIn(source);
  if (!document || second) throw new Invalid('exactly one YAML document is required');
  // Terraform's parser accepts some text that the standard does not, so our parser's refusal settles nothing.
  return document.errors.length > 0 ? term('yamldecode', [text(source)]) : documentValue(document, context);
}
