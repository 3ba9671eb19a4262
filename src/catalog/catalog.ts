import type { Resource, ResourceMode } from '../config/model.ts';
import type { Body } from '../hcl/ast.ts';
import { factsFromName, guessedFact, withReferent } from './conventions.ts';
import { DATA_SOURCE_FACTS, GENERATORS } from './curated/data-sources.ts';
import { PATH_ARGUMENTS } from './curated/path-arguments.ts';
import { curatedFact } from './curated-facts.ts';
import { impliedFact, RECORDED_DEPTH } from './encoding.ts';
import type { AttributeFact, Catalog, CuratedFact, DataSourceFact, PathArguments } from './facts.ts';
import { generatedFacts, isListedAsLegacy } from './generated-facts.ts';
import { type ProviderSchemas, schemaFact, usesLegacySdk } from './schema.ts';

export { type ProviderSchemas, parseProviderSchemas } from './schema.ts';

const LOOK_UP: DataSourceFact = { safeToReadEarly: false, ambient: false };

interface Entry {
  readonly fact: AttributeFact;
  /** What takes its place in a block that meets the condition. */
  readonly conditional?: { readonly fact: AttributeFact; readonly onlyWith: Condition };
}

type Condition = NonNullable<CuratedFact['onlyWith']>;

/** `schemas` replace the built-in facts on what is computed, on types and on what is sensitive. */
export function createCatalog(schemas?: ProviderSchemas): Catalog {
  const cache = new Map<string, Entry>();

  function declaredFact(mode: ResourceMode, type: string, path: readonly string[]): AttributeFact {
    const block = schemas?.[mode].get(type);
    return (block && schemaFact(mode, block, path)) ?? builtInFact(mode, type, path);
  }

  function entryFor(mode: ResourceMode, type: string, path: readonly string[]): Entry {
    const { onlyWith, ...curated } = curatedFact(mode, type, path);
    const fact = refinedFact(mode, type, path, curated);
    return onlyWith ? { fact: refinedFact(mode, type, path, {}), conditional: { fact, onlyWith } } : { fact };
  }

  function refinedFact(
    mode: ResourceMode,
    type: string,
    path: readonly string[],
    curated: Partial<AttributeFact>,
  ): AttributeFact {
    const declared = declaredFact(mode, type, path);
    // Of what no provider computes, only a default is left to tell.
    if (declared.whenUnset === 'known') return curated.whenUnset === 'known' ? { ...declared, ...curated } : declared;
    if (declared.type !== 'string') return { ...declared, ...curated };

    const isComputed = (sibling: string): boolean => declaredFact(mode, type, [sibling]).whenUnset === 'computed';
    const fact = { ...declared, ...factsFromName(mode, type, path.join('.'), isComputed), ...curated };
    return withReferent(fact, type, path.at(-1) ?? '');
  }

  return {
    attribute(mode: ResourceMode, type: string, path: readonly string[], body?: Body): AttributeFact {
      const key = `${mode} ${type} ${path.join('.')}`;
      const entry = cache.get(key) ?? entryFor(mode, type, path);
      cache.set(key, entry);
      const { fact, conditional } = entry;
      return conditional && body && meets(body, conditional.onlyWith) ? conditional.fact : fact;
    },
    dataSource: (type: string): DataSourceFact => DATA_SOURCE_FACTS.get(type) ?? LOOK_UP,
    usesLegacySdk(type: string): boolean {
      const block = schemas?.managed.get(type);
      return block ? usesLegacySdk(block) : isListedAsLegacy(type);
    },
    pathArguments: (mode: Resource['mode'], type: string): PathArguments | undefined => PATH_ARGUMENTS[mode]?.get(type),
    isGenerator: (type: string): boolean => GENERATORS.has(type),
  };
}

/** A fact has to hold for all inputs, so only a literal will do. */
function meets(body: Body, { argument, text }: Condition): boolean {
  const value = body.attributes.get(argument)?.value;
  return value?.kind === 'literal' && String(value.value).includes(text);
}

function builtInFact(mode: ResourceMode, type: string, path: readonly string[]): AttributeFact {
  const facts = path.length <= RECORDED_DEPTH ? generatedFacts(mode, type) : undefined;
  if (!facts) return guessedFact(path.join('.'));
  return facts.get(path.join('.')) ?? impliedFact(mode, path.length);
}
