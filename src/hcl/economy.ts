// A tree takes several times the memory of its text, and the collector copies all of it. These keep it small.

const NONE: readonly never[] = [];

/** An array that was grown with `push` has room for 16 more items. */
export function trimmed<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items.slice();
}

const RECENT_WORDS = 2 ** 14;
const recent: string[] = new Array(RECENT_WORDS).fill('');

/** `text.slice(start, end)`, but the same string as the last time, which also compares and hashes at no cost. */
export function wordAt(text: string, start: number, end: number): string {
  let hash = 0;
  for (let offset = start; offset < end; offset++) hash = (Math.imul(hash, 31) + text.charCodeAt(offset)) | 0;
  const slot = (hash ^ (hash >>> 14)) & (RECENT_WORDS - 1);
  const known = recent[slot] ?? '';
  let same = known.length === end - start;
  for (let index = 0; same && index < known.length; index++)
    same = known.charCodeAt(index) === text.charCodeAt(start + index);
  if (same) return known;
  const word = text.slice(start, end);
  recent[slot] = word;
  return word;
}
