import type { ResourceMode } from '../config/model.ts';
import { isJsonObject, type JsonObject } from '../config/plain-json.ts';
import type { AttributeFact } from './facts.ts';

/** A type as Terraform writes it in JSON: `"string"`, `["list", "string"]`, `["object", {...}]`. */
type SchemaType = string | readonly [string, SchemaType];

interface SchemaAttribute {
  readonly type?: SchemaType;
  readonly nested_type?: SchemaBlock & { readonly nesting_mode?: string };
  readonly optional?: boolean;
  readonly computed?: boolean;
  readonly sensitive?: boolean;
}

interface SchemaBlock {
  readonly attributes?: Readonly<Record<string, SchemaAttribute>>;
  readonly block_types?: Readonly<Record<string, { readonly nesting_mode?: string; readonly block?: SchemaBlock }>>;
}

/** The schema of each resource type and each data source, by its name. */
export type ProviderSchemas = Readonly<Record<ResourceMode, ReadonlyMap<string, SchemaBlock>>>;

const SECTIONS = [
  ['managed', 'resource_schemas'],
  ['data', 'data_source_schemas'],
] as const;
const PRIMITIVES = new Set(['string', 'number', 'bool']);
const COLLECTIONS = new Set(['list', 'set', 'map']);

/** Reads the output of `terraform providers schema -json`, and throws on anything else. */
export function parseProviderSchemas(jsonText: string): ProviderSchemas {
  const document = objectAt(parseJson(jsonText), 'the top level');
  const version = document.format_version;
  if (typeof version !== 'string') throw notSchemas('it has no "format_version"');
  // Terraform leaves the key out when the configuration needs no provider.
  if (document.provider_schemas === undefined && Object.keys(document).length > 1) {
    throw notSchemas('it has no "provider_schemas"');
  }
  if (!/^[01]\./.test(version)) throw new Error(`provider schemas of format ${version} are not supported, only 1.x`);

  const schemas = { managed: new Map<string, SchemaBlock>(), data: new Map<string, SchemaBlock>() };
  for (const [provider, sections] of entriesAt(document.provider_schemas, '"provider_schemas"')) {
    for (const [mode, section] of SECTIONS) {
      for (const [type, schema] of entriesAt(objectAt(sections, provider)[section], `"${section}" of ${provider}`)) {
        schemas[mode].set(type, checkedBlock(objectAt(schema, type).block, type));
      }
    }
  }
  return schemas;
}

/** What a schema alone says about an attribute or nested block; undefined when it has none of that name. */
export function schemaFact(mode: ResourceMode, root: SchemaBlock, path: readonly string[]): AttributeFact | undefined {
  let holder: SchemaBlock | undefined = root;
  for (const step of path.slice(0, -1)) {
    holder = own(holder?.block_types, step)?.block ?? own(holder?.attributes, step)?.nested_type;
  }
  const name = path.at(-1) ?? '';

  const block = own(holder?.block_types, name);
  if (block) {
    // Only the older SDK can compute a whole block, and its schemas do not say which ones.
    const mayBeComputed = mode === 'managed' && usesLegacySdk(root) && block.nesting_mode !== 'single';
    return { whenUnset: mayBeComputed ? 'unlisted' : 'known', ...typeFact([block.nesting_mode ?? '', 'any']) };
  }

  const attribute = own(holder?.attributes, name);
  if (!attribute) return undefined;
  // The plugin framework marks an argument with a default as optional and computed too.
  const mayHaveDefault = mode === 'managed' && attribute.optional && !usesLegacySdk(root);
  const whenComputed = mayHaveDefault ? 'unlisted' : 'computed';
  return {
    whenUnset: attribute.computed ? whenComputed : 'known',
    ...typeFact(attribute.type ?? [attribute.nested_type?.nesting_mode ?? '', 'any']),
    ...(attribute.sensitive && { sensitive: true }),
  };
}

/** The older SDK gives itself away by the `id`, both optional and computed, that it adds to each resource. */
export function usesLegacySdk(root: SchemaBlock): boolean {
  const id = root.attributes?.id;
  return Boolean(id?.optional && id.computed);
}

function typeFact(type: SchemaType): Pick<AttributeFact, 'type'> {
  const text = typeText(type);
  return text === 'any' ? {} : { type: text };
}

function typeText(type: SchemaType): string {
  if (typeof type === 'string') return PRIMITIVES.has(type) ? type : 'any';
  return Array.isArray(type) && COLLECTIONS.has(type[0]) ? `${type[0]}(${typeText(type[1])})` : 'any';
}

function own<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw notSchemas(`it is not JSON (${(error as Error).message})`);
  }
}

function checkedBlock(value: unknown, where: string): SchemaBlock {
  const block = objectAt(value, `the block of ${where}`);
  for (const [name, attribute] of entriesAt(block.attributes, `"attributes" of ${where}`)) {
    objectAt(attribute, `${where}.${name}`);
  }
  for (const [name, nested] of entriesAt(block.block_types, `"block_types" of ${where}`)) {
    checkedBlock(objectAt(nested, `${where}.${name}`).block, `${where}.${name}`);
  }
  return block;
}

function entriesAt(value: unknown, where: string): [string, unknown][] {
  return Object.entries(objectAt(value ?? {}, where));
}

function objectAt(value: unknown, where: string): JsonObject {
  if (!isJsonObject(value)) throw notSchemas(`${where} is not an object`);
  return value;
}

function notSchemas(reason: string): Error {
  return new Error(`expected the output of \`terraform providers schema -json\`, but ${reason}`);
}
