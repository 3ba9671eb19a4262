import { printable, withoutWorkflowCommands } from './printable.ts';

const LONGEST_LINE = 110;

/** Inert lines, the first after `lead` and the others under it. Code in backticks stays whole, to be copied. */
export function wrap(lead: string, text: string, width: number): string[] {
  const room = Math.min(width, LONGEST_LINE) - lead.length;
  const lines: string[] = [];
  for (const word of printable(text).match(/(?:`[^`]*`|[^ ])+/g) ?? []) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= room) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => withoutWorkflowCommands((index === 0 ? lead : ' '.repeat(lead.length)) + line));
}
