import type { ResourceMode } from '../config/model.ts';
import { factsFromName, guessedFact } from './conventions.ts';
import { dataSourceFact } from './curated/data-sources.ts';
import { SMALL_PROVIDER_FACTS } from './curated/small-providers.ts';
import { impliedFact, RECORDED_DEPTH } from './encoding.ts';
import type { AttributeFact, Catalog } from './facts.ts';
import { generatedFacts } from './generated-facts.ts';
import { type ProviderSchemas, schemaFact } from './schema.ts';

export { type ProviderSchemas, parseProviderSchemas } from './schema.ts';

export function createCatalog(schemas?: ProviderSchemas): Catalog {
  const cache = new Map<string, AttributeFact>();
  return {
    attribute(mode: ResourceMode, type: string, path: readonly string[]): AttributeFact {
      const key = `${mode} ${type} ${path.join('.')}`;
      const cached = cache.get(key);
      if (cached) return cached;
      const block = schemas?.[mode].get(type);
      const base = (block && schemaFact(mode, block, path)) ?? builtInFact(mode, type, path);
      const fact = {
        ...base,
        ...(base.whenUnset !== 'known' && factsFromName(mode, path.join('.'))),
        ...SMALL_PROVIDER_FACTS[mode === 'data' ? `data.${type}` : type]?.[path.join('.')],
      };
      cache.set(key, fact);
      return fact;
    },
    dataSource: dataSourceFact,
  };
}

function builtInFact(mode: ResourceMode, type: string, path: readonly string[]): AttributeFact {
  const facts = path.length <= RECORDED_DEPTH ? generatedFacts(mode, type) : undefined;
  if (!facts) return guessedFact(path.join('.'));
  return facts.get(path.join('.')) ?? impliedFact(mode, path.length);
}
