import { structuredPatch } from 'diff';
import type { FileChange } from '../codemod/fix.ts';
import { printable } from './printable.ts';
import type { Paint, Style } from './screen.ts';

/** A patch in git's format. `nameOf` gives a file's path in it. */
export function formatPatch(changes: readonly FileChange[], nameOf: (path: string) => string): string {
  return changes.map((change) => `${patchLines(change, nameOf(change.path)).join('\n')}\n`).join('');
}

function patchLines({ before, after }: FileChange, name: string): string[] {
  const [from, to] = [quotePath(`a/${name}`), quotePath(`b/${name}`)];
  // A tab tells `patch` where a name with spaces ends.
  const end = name.includes(' ') ? '\t' : '';
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  const { hunks } = structuredPatch(from, to, before ?? '', after, undefined, undefined, { context: 3 });
  return [
    `diff --git ${from} ${to}`,
    ...(before === undefined ? ['new file mode 100644'] : []),
    ...(hunks.length > 0 ? [before === undefined ? '--- /dev/null' : `--- ${from}${end}`, `+++ ${to}${end}`] : []),
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ]),
  ];
}

function quotePath(path: string): string {
  if (!/[^ -~]|["\\]/.test(path)) return path;
  const escaped = Buffer.from(path)
    .toString('latin1')
    .replace(/["\\]/g, '\\$&')
    .replace(/[^ -~]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
  return `"${escaped}"`;
}

/** A patch for a person to read. It is no longer exact, since control characters are made harmless. */
export function displayPatch(patch: string, style: Style): string {
  const paints: Record<string, Paint> = { '@': style.cyan, '+': style.green, '-': style.red };
  let inHunk = false;
  const paint = (line: string): string => {
    inHunk = line.startsWith('@@') || (inHunk && !line.startsWith('diff '));
    if (!inHunk) return style.bold(line);
    return paints[line.charAt(0)]?.(line) ?? line;
  };
  return patch
    .split(/\r?\n/)
    .map((line) => line && paint(line.split('\t').map(printable).join('\t')))
    .join('\n');
}
