const NONE: readonly never[] = [];

/** An array that was grown with `push` has room for 16 more items, which would be a seventh of a tree's memory. */
export function trimmed<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items.slice();
}
