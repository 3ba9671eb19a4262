import { diffArrays, structuredPatch } from 'diff';
import type { FileChange } from '../../codemod/fix.ts';
import type { Line, Segment } from './line.ts';
import { syntaxOf } from './syntax.ts';

export interface CodeLine {
  readonly number: number;
  readonly code: Line;
}

/** A run of lines that stay, or of lines that give way to others. */
export interface Stretch {
  readonly isChange: boolean;
  readonly before: readonly CodeLine[];
  readonly after: readonly CodeLine[];
}

const WORDS = /[\p{L}\p{M}\p{N}_-]+|[ \t]+|\r?\n|./gsu;
const MOST_WORD_EDITS = 400;
/** Where less than this of the shorter side stays, marks would only pick out chance likenesses. */
const LEAST_SHARED = 0.4;

/** The hunks of a change, with syntax colours and the changed words marked. */
export function hunksOf({ path, before = '', after }: FileChange): Stretch[][] {
  const [old, fresh] = [sideOf(path, before, 'removed'), sideOf(path, after, 'added')];
  const { hunks } = structuredPatch('', '', before, after, undefined, undefined, { context: 3 });
  return hunks.map(({ oldStart, newStart, lines }) => {
    const signs = lines.map((line) => line.charAt(0)).join('');
    let [oldLine, newLine] = [oldStart, newStart];
    return (signs.replaceAll('\\', '').match(/ +|[-+]+/g) ?? []).map((run): Stretch => {
      const isChange = !run.startsWith(' ');
      const [oldCount, newCount] = [run.replaceAll('+', '').length, run.replaceAll('-', '').length];
      const marks = isChange ? changedWords(old.textOf(oldLine, oldCount), fresh.textOf(newLine, newCount)) : undefined;
      const stretch = {
        isChange,
        before: old.linesOf(oldLine, oldCount, marks?.[0]),
        after: fresh.linesOf(newLine, newCount, marks?.[1]),
      };
      oldLine += oldCount;
      newLine += newCount;
      return stretch;
    });
  });
}

interface Side {
  textOf(first: number, count: number): string;
  /** `marks` has a flag for each character of `textOf`. Lines without it are unchanged. */
  linesOf(first: number, count: number, marks: readonly boolean[] | undefined): CodeLine[];
}

function sideOf(path: string, text: string, tint: 'added' | 'removed'): Side {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const startOf = (line: number): number => starts[line - 1] ?? text.length;
  const textOf = (first: number, count: number): string => text.slice(startOf(first), startOf(first + count));
  const inkAt = syntaxOf({ path, text });
  const lineOf = (number: number, marks: readonly boolean[] | undefined, base: number): CodeLine => {
    const code: Segment[] = [];
    let offset = startOf(number);
    for (const character of textOf(number, 1).replace(/\r?\n$/, '')) {
      const look = { ink: inkAt(offset), tint: marks && (marks[offset - base] ? (`${tint}Word` as const) : tint) };
      const last = code.at(-1);
      if (!last || last.ink !== look.ink || last.tint !== look.tint) code.push({ ...look, text: character });
      else code[code.length - 1] = { ...last, text: last.text + character };
      offset += character.length;
    }
    return { number, code };
  };
  return {
    textOf,
    linesOf: (first, count, marks) =>
      Array.from({ length: count }, (_, index) => lineOf(first + index, marks, startOf(first))),
  };
}

function changedWords(before: string, after: string): [boolean[], boolean[]] {
  if (!before || !after) return [[], []];
  const wordsOf = (text: string): string[] => (text.match(WORDS) ?? []).filter((word) => word.trim());
  const parts = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_WORD_EDITS }) ?? [];
  const sizeOf = (words: readonly string[]): number => words.join('').length;
  const shared = sizeOf(parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value)));
  if (shared < LEAST_SHARED * Math.min(sizeOf(wordsOf(before)), sizeOf(wordsOf(after)))) return [[], []];
  const flagsOf = (own: 'added' | 'removed', other: 'added' | 'removed'): boolean[] =>
    parts.flatMap((part) => (part[other] ? [] : part.value.map(() => part[own])));
  return [marksOf(before, flagsOf('removed', 'added')), marksOf(after, flagsOf('added', 'removed'))];
}

/** From a flag for each word to one for each character. A space between two marked words on a line is marked too. */
function marksOf(text: string, flags: readonly boolean[]): boolean[] {
  let next = 0;
  let isAfterMark = false;
  return (text.match(WORDS) ?? []).flatMap((word) => {
    const isSpace = !word.trim();
    const isMarked = isSpace ? isAfterMark && !word.endsWith('\n') && flags[next] === true : flags[next++] === true;
    isAfterMark = isMarked;
    return Array<boolean>(word.length).fill(isMarked);
  });
}
