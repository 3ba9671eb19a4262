import { onDemand } from '../on-demand.ts';

/** What to tell someone who wrote an unknown name: the one they probably meant, or else all of them. */
export function suggestionFor(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'Remove it.';
  return guessAt(name, known) ?? `Use one of these: ${known.join(', ')}.`;
}

export function guessAt(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const { closest, distance } = onDemand('fastest-levenshtein');
  const nearest = closest(name, known);
  const isNear = distance(name, nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? `Did you mean "${nearest}"?` : undefined;
}
