import { expect, test } from 'vitest';
import { createCatalog, parseProviderSchemas } from '../../src/catalog/catalog.ts';
import { computed, optional, optionalComputed, schemaText } from './schemas.ts';

const rule = { nesting_mode: 'set', block: { attributes: { handle: computed() } } };
const modern = { attributes: { id: computed(), size: optionalComputed('number') }, block_types: { rule } };
const catalog = createCatalog(
  parseProviderSchemas(
    schemaText(
      {
        acme_legacy: {
          attributes: { id: optionalComputed(), size: optionalComputed('number') },
          block_types: { rule },
        },
        acme_modern: modern,
        acme_nested: {
          attributes: {
            ports: { nested_type: { nesting_mode: 'map', attributes: { key: { ...computed(), sensitive: true } } } },
          },
        },
        aws_iam_role: { attributes: { id: optionalComputed(), arn: optional(), tags_all: optionalComputed() } },
      },
      { acme_modern: modern },
    ),
  ),
);
const managed = (type, ...path) => catalog.attribute('managed', type, path);

test('optional and computed is certain only where it cannot be a default', () => {
  expect(managed('acme_legacy', 'size')).toEqual({ whenUnset: 'computed', type: 'number' });
  expect(managed('acme_modern', 'size')).toEqual({ whenUnset: 'unlisted', type: 'number' });
  expect(catalog.attribute('data', 'acme_modern', ['size']).whenUnset).toBe('computed');
});

test('only the older SDK may compute a block', () => {
  expect(managed('acme_legacy', 'rule')).toEqual({ whenUnset: 'unlisted', type: 'set(any)' });
  expect(managed('acme_modern', 'rule')).toEqual({ whenUnset: 'known', type: 'set(any)' });
});

test('a path leads through blocks and nested attributes', () => {
  expect(managed('acme_modern', 'rule', 'handle').whenUnset).toBe('computed');
  expect(managed('acme_nested', 'ports').type).toBe('map(any)');
  expect(managed('acme_nested', 'ports', 'key').sensitive).toBe(true);
  expect(managed('acme_nested', 'nothing', 'key').whenUnset).toBe('unlisted');
});

test('a schema overrides what is computed, and keeps what schemas cannot tell', () => {
  expect(managed('aws_iam_role', 'arn')).toEqual({ whenUnset: 'known', type: 'string' });
  expect(managed('aws_iam_role', 'id').formula).toBe('self.name');
  expect(managed('aws_iam_role', 'tags_all').whenUnset).toBe('unlisted');
  expect(managed('random_id', 'hex').whenUnset).toBe('computed');
});

test('a configuration with no providers has an empty list of schemas', () => {
  expect(parseProviderSchemas('\uFEFF{"format_version":"1.0"}').managed.size).toBe(0);
});

test.each([
  ['', 'it is not JSON'],
  ['[]', 'the top level is not an object'],
  ['{"version":4,"resources":[]}', 'it has no "format_version"'],
  ['{"format_version":"1.2","planned_values":{}}', 'it has no "provider_schemas"'],
  ['{"format_version":"2.0","provider_schemas":{}}', 'format 2.0 are not supported'],
  ['{"format_version":"1.0","provider_schemas":{"acme":3}}', 'acme is not an object'],
  [schemaText({ acme_widget: null }), 'the block of acme_widget is not an object'],
  [schemaText({ acme_widget: { attributes: { size: null } } }), 'acme_widget.size is not an object'],
])('rejects %s', (text, message) => {
  expect(() => parseProviderSchemas(text)).toThrow(message);
});
