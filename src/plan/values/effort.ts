/**
 * Values share their parts, so sixty locals of the form `[a, a]` make one that no walk gets to the end of. Whatever
 * builds or walks a value counts the parts here, and the evaluation's next step takes them into its budget.
 */
const MOST_PARTS_IN_ONE_STEP = 2_000_000;

export const CHARACTERS_PER_PART = 16;

let counted = 0;

/** Throws a RangeError, as the runtime does for a value that is too long or too deep for it. */
export function countParts(parts: number): void {
  counted += parts;
  if (counted <= MOST_PARTS_IN_ONE_STEP) return;
  counted = 0;
  throw new RangeError('A value has too many parts');
}

/** The count since the last call. */
export function takeCountedParts(): number {
  const parts = counted;
  counted = 0;
  return parts;
}
