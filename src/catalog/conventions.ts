import type { ResourceMode } from '../config/model.ts';
import type { AttributeFact } from './facts.ts';

const IDENTIFIERS = new Set(['id', 'arn', 'self_link', 'unique_id']);

/** The fact about an attribute of a type whose schema is out of sight. */
export function guessedFact(path: string): AttributeFact {
  return IDENTIFIERS.has(path) ? { whenUnset: 'computed', type: 'string' } : { whenUnset: 'unlisted' };
}

/** What the name of a computed attribute says about its value. */
export function factsFromName(mode: ResourceMode, path: string): Partial<AttributeFact> {
  return {
    // Two instances of a data source may well look up the same thing.
    ...(mode === 'managed' && IDENTIFIERS.has(path) && { identifier: true }),
    ...(path === 'arn' && { prefix: 'arn:' }),
  };
}
