import { UNPRINTABLE } from './printable.ts';

/** A command for a POSIX shell, in which every word stays one word of plain text. */
export function shellCommand(words: readonly string[]): string {
  return words.map(quoteWord).join(' ');
}

function quoteWord(word: string): string {
  const [, flag = '', value = word] = /^(--?[a-z-]+=)(.+)$/s.exec(word) ?? [];
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(value)) return word;
  if (value.search(UNPRINTABLE) === -1) return `${flag}'${value.replaceAll("'", "'\\''")}'`;
  const asBytes = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  return `${flag}$'${value.replace(/['\\]/g, '\\$&').replace(UNPRINTABLE, asBytes)}'`;
}

/** Stands for a `--var` in a printed command. Its value may be a secret, and reports end up in logs. */
export function hiddenAssignment(name: string): string {
  return `${name}=...`;
}
