import type { AttributeFact } from '../facts.ts';

type Refinement = Partial<AttributeFact>;

export const IDENTIFIER = { identifier: true } as const;
/** For an `id` that two instances may share, such as a hash, a time, or a name within some parent. */
export const SHARED = { identifier: false, notEmpty: true } as const;
export const NOT_EMPTY = { notEmpty: true } as const;
export const COMPUTED = { whenUnset: 'computed' } as const;
/** For what the schema calls computed, but the provider may fill in while planning. */
export const MAYBE_EARLY = { whenUnset: 'unlisted' } as const;

export function defaults(values: Readonly<Record<string, string | number | boolean>>): Record<string, Refinement> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { whenUnset: 'known', planned: JSON.stringify(value) }]),
  );
}

/** A list of blocks that the provider fills in. The attributes are strings, or such lists again. */
export function inFirst(attributes: Readonly<Record<string, Refinement>>): Refinement {
  const facts = Object.entries(attributes).map(([name, fact]): [string, AttributeFact] => [
    name,
    { ...COMPUTED, type: fact.inFirst ? 'list(any)' : 'string', ...fact },
  ]);
  return { inFirst: Object.fromEntries(facts) };
}

/** An identifier that can be spelled out, once the configuration sets the given arguments. */
export function spelled(formula: string, ...requires: string[]): Refinement {
  return { identifier: true, formula, requires };
}

/** The identifier of something else, which two instances may share. */
export function borrowedFrom(...lenders: string[]): Refinement {
  return { ...SHARED, borrowedFrom: lenders };
}

export function sameAs(argument: string): Refinement {
  return spelled(`self.${argument}`, argument);
}

export function identifierStarting(prefix: string): Refinement {
  // What follows `vpc-` and its like is hexadecimal.
  return { identifier: true, prefix, ...(prefix.endsWith('-') && { word: true }) };
}

/** An identifier with no punctuation but dashes and underscores, unless one of the given arguments is set. */
export function word(...forbids: string[]): Refinement {
  return { identifier: true, word: true, forbids };
}
