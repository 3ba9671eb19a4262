import { printable } from './printable.ts';

const LONGEST_LINE = 110;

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

/** Printable lines, the first after `lead` and the others under it. Code in backticks stays whole, to be copied. */
export function wrap(lead: string, text: string, width: number): string[] {
  const room = Math.min(width, LONGEST_LINE) - lead.length;
  const lines: string[] = [];
  for (const word of printable(text).match(/(?:`[^`]*`|[^ ])+/g) ?? []) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= room) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + line);
}
