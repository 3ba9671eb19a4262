import { expect, test } from 'vitest';
import { createCatalog } from '../../src/catalog/catalog.ts';
import { AWS_FACTS } from '../../src/catalog/curated/aws.ts';
import { AWS_NAME_FACTS } from '../../src/catalog/curated/aws-names.ts';
import { AZURERM_FACTS } from '../../src/catalog/curated/azurerm.ts';
import { DATA_SOURCE_FACTS } from '../../src/catalog/curated/data-sources.ts';
import { GOOGLE_FACTS } from '../../src/catalog/curated/google.ts';
import { SMALL_PROVIDER_FACTS } from '../../src/catalog/curated/small-providers.ts';
import { generatedFacts } from '../../src/catalog/generated-facts.ts';
import { parseExpression } from '../../src/hcl/parser.ts';

const catalog = createCatalog();
const curated = [SMALL_PROVIDER_FACTS, AWS_FACTS, AWS_NAME_FACTS, GOOGLE_FACTS, AZURERM_FACTS]
  .flatMap((table) => Object.entries(table))
  .flatMap(([key, attributes]) =>
    Object.entries(attributes).map(([path, fact]) => ({
      address: `${key}.${path}`,
      mode: key.startsWith('data.') ? 'data' : 'managed',
      type: key.replace(/^data\./, ''),
      path: path.split('.'),
      fact,
    })),
  )
  .filter(({ address }) => !address.includes('*'));

test('each curated fact reaches an attribute of a real type', () => {
  for (const { address, mode, type, path, fact } of curated) {
    expect(generatedFacts(mode, type), address).toBeDefined();
    expect(catalog.attribute(mode, type, path), address).toMatchObject(fact);
  }
});

test('each expression parses', () => {
  const texts = [
    ...curated.flatMap(({ fact }) => [fact.planned, fact.formula, fact.length]),
    ...[...DATA_SOURCE_FACTS.values()].map((fact) => fact.safeWhen),
  ].filter((text) => text !== undefined);
  for (const text of texts) expect(() => parseExpression({ path: 'catalog', text }), text).not.toThrow();
});

test('a formula uses only ambient data sources, and arguments that are required or never computed', () => {
  for (const { address, mode, type, fact } of curated.filter((entry) => entry.fact.formula)) {
    for (const [, source] of fact.formula.matchAll(/\bdata\.(\w+)\.current\b/g)) {
      expect(catalog.dataSource(source).ambient, address).toBe(true);
    }
    for (const [, argument] of fact.formula.matchAll(/\bself\.(\w+)/g)) {
      const isKnown = catalog.attribute(mode, type, [argument]).whenUnset === 'known';
      expect(isKnown || fact.requires?.includes(argument), `${address}: ${argument}`).toBe(true);
    }
  }
});

test('each data source of a generated provider is spelled as the provider spells it', () => {
  const types = [...DATA_SOURCE_FACTS.keys()].filter((type) => !/^(azuread|template)_/.test(type));
  expect(types.filter((type) => !generatedFacts('data', type))).toEqual([]);
});
