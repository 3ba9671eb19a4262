/** A report repeats what a fix says of each root for the finding in each, so it names no more than this many. */
export const MOST_ROOTS_NAMED = 750;

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** `a`, `a and b`, `a, b and 5 more`. */
export function someOf(names: Iterable<string>, most = 3): string {
  const shown = atMost([...new Set(names)], most, (count) => `${count} more`);
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

export function atMost(items: readonly string[], most: number, rest: (count: number) => string): readonly string[] {
  return items.length > most ? [...items.slice(0, most - 1), rest(items.length - most + 1)] : items;
}
