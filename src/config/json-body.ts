import type { Attribute, Block, Body, Expression, ObjectItem, Span } from '../hcl/ast.ts';
import { parseJsonExpression, parseJsonTemplate } from '../hcl/json.ts';
import { listed } from '../hcl/walk.ts';
import { fail } from './config-error.ts';

/**
 * JSON does not tell a block from an argument, or code from text. This does, for the parts that the
 * language defines. A provider's own nested blocks need its schema, and are read as arguments.
 */
interface Shape {
  readonly labels?: number;
  /** A block that has this argument goes without its label. */
  readonly unlabelledWith?: string;
  readonly blocks?: Readonly<Record<string, Shape>>;
  /** Arguments whose strings are bare expressions. */
  readonly code?: readonly string[];
  /** Arguments whose strings are not templates. */
  readonly text?: readonly string[];
}

const CONTENT_BLOCKS: Record<string, Shape> = {};
CONTENT_BLOCKS.dynamic = { labels: 1, code: ['iterator'], blocks: { content: { blocks: CONTENT_BLOCKS } } };

const CONDITIONS = { precondition: {}, postcondition: {} };

const RESOURCE: Shape = {
  labels: 2,
  code: ['depends_on', 'provider'],
  blocks: {
    ...CONTENT_BLOCKS,
    lifecycle: { code: ['ignore_changes', 'replace_triggered_by'], blocks: CONDITIONS },
    connection: {},
    provisioner: { labels: 1, code: ['when', 'on_failure'], blocks: { connection: {} } },
  },
};

export const TOP_LEVEL_BLOCKS: Readonly<Record<string, Shape>> = {
  action: { labels: 2, code: ['provider'], blocks: { config: {} } },
  check: { labels: 1, blocks: { data: RESOURCE, assert: {} } },
  data: RESOURCE,
  ephemeral: RESOURCE,
  import: { code: ['to', 'provider'] },
  language: {},
  locals: {},
  module: { labels: 1, code: ['depends_on', 'providers'], blocks: { lifecycle: {} } },
  moved: { code: ['from', 'to'] },
  output: { labels: 1, code: ['depends_on', 'type'], text: ['description'], blocks: CONDITIONS },
  provider: { labels: 1, blocks: CONTENT_BLOCKS },
  removed: { code: ['from'], blocks: { lifecycle: {} } },
  resource: RESOURCE,
  terraform: { blocks: { backend: { labels: 1 }, cloud: {}, required_providers: {}, state_store: { labels: 1 } } },
  variable: { labels: 1, code: ['type'], text: ['default', 'description'], blocks: { validation: {} } },
};

export function jsonConfigBody(json: Expression): Body {
  return toBody(json, { blocks: TOP_LEVEL_BLOCKS });
}

export function jsonUnitBody(json: Expression): Body {
  const terraform = { blocks: { extra_arguments: { labels: 1 } } };
  return toBody(json, { blocks: { include: { labels: 1, unlabelledWith: 'path' }, locals: {}, terraform } });
}

export function jsonValuesBody(json: Expression): Body {
  return toBody(json, { text: propertiesOf(json).map(nameOf) });
}

function toBody(json: Expression, shape: Shape): Body {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  for (const property of propertiesOf(json)) {
    const name = nameOf(property);
    if (name === '//') continue;
    const nested = shape.blocks && Object.hasOwn(shape.blocks, name) ? shape.blocks[name] : undefined;
    if (nested) {
      addBlocks(blocks, name, [], property, nested);
    } else {
      if (attributes.has(name)) fail('Duplicate argument', `"${name}" is already set in this object.`, property.key);
      attributes.set(name, {
        ...spanOf(property),
        kind: 'attribute',
        name,
        value: toValue(name, property.value, shape),
      });
    }
  }
  return { ...spanOf(json), kind: 'body', attributes, blocks };
}

function addBlocks(blocks: Block[], type: string, labels: string[], property: ObjectItem, shape: Shape): void {
  const { value } = property;
  if (value.kind === 'literal' && value.value === null) return;
  const isArgument = (item: ObjectItem): boolean =>
    nameOf(item) === shape.unlabelledWith && item.value.kind === 'literal';
  if (labels.length < (shape.labels ?? 0) && !propertiesOf(value).some(isArgument)) {
    for (const inner of propertiesOf(value)) addBlocks(blocks, type, [...labels, nameOf(inner)], inner, shape);
    return;
  }
  for (const json of listed(value)) {
    const span = spanOf(json === value ? property : json);
    blocks.push({ ...span, kind: 'block', type, labels, body: toBody(json, shape) });
  }
}

function propertiesOf(json: Expression): readonly ObjectItem[] {
  return listed(json).flatMap((item) =>
    item.kind === 'object' ? item.items : fail('Incorrect JSON value type', 'A JSON object is required here.', item),
  );
}

function nameOf({ key }: ObjectItem): string {
  return key.kind === 'literal' ? String(key.value) : '';
}

function toValue(name: string, json: Expression, shape: Shape): Expression {
  if (shape.text?.includes(name)) return json;
  return parseStrings(json, shape.code?.includes(name) ?? false);
}

function parseStrings(json: Expression, isCode: boolean): Expression {
  if (json.kind === 'tuple') return { ...json, items: json.items.map((item) => parseStrings(item, isCode)) };
  if (json.kind === 'object') {
    const items = json.items.map((item) => ({
      ...item,
      key: parseStrings(item.key, isCode),
      value: parseStrings(item.value, isCode),
    }));
    return { ...json, items };
  }
  if (json.kind !== 'literal' || typeof json.value !== 'string' || json.value === '*') return json;
  return isCode && !json.value.startsWith('${') ? parseJsonExpression(json) : parseJsonTemplate(json);
}

function spanOf({ source, start, end }: Span): Span {
  return { source, start, end };
}
