import type { ResourceMode } from '../config/model.ts';
import { AWS_FACTS } from './curated/aws.ts';
import { AWS_NAME_FACTS } from './curated/aws-names.ts';
import { AZURERM_FACTS } from './curated/azurerm.ts';
import { GOOGLE_FACTS } from './curated/google.ts';
import { SMALL_PROVIDER_FACTS } from './curated/small-providers.ts';
import type { CuratedFact } from './facts.ts';

const TABLES = [SMALL_PROVIDER_FACTS, AWS_FACTS, AWS_NAME_FACTS, GOOGLE_FACTS, AZURERM_FACTS];

/** The curated facts about an attribute. Those of its own type win over those of its provider. */
export function curatedFact(mode: ResourceMode, type: string, path: readonly string[]): CuratedFact {
  const marker = mode === 'data' ? 'data.' : '';
  const typeKeys = [`${marker}${type.split('_')[0]}_*`, `${marker}${type}`];
  const pathKeys = path.length > 1 ? [`${path[0]}.*`, path.join('.')] : path;
  const entries = typeKeys.flatMap((typeKey) => TABLES.map((table) => table[typeKey]));
  return Object.assign({}, ...entries.flatMap((entry) => pathKeys.map((pathKey) => entry?.[pathKey])));
}
