import { diffLines } from 'diff';
import { type FileChange, type Fix, isWritable } from '../codemod/fix.ts';
import type { Outcome } from '../codemod/run.ts';
import { bestFix } from '../codemod/verdict.ts';
import { contentStart } from '../hcl/characters.ts';
import { MOST_REPEATED, type Report } from './report.ts';

/** As `standaloneFixes`, but a fix to very many files is given only for the first finding that it cures. */
export function fixesToAttach(report: Report): (outcome: Outcome) => Fix | undefined {
  const fixOf = standaloneFixes(report);
  const attached = new Set<Fix>();
  return (outcome) => {
    const fix = fixOf(outcome);
    if (!fix || attached.has(fix)) return undefined;
    if (fix.changes.length > MOST_REPEATED) attached.add(fix);
    return fix;
  };
}

/**
 * Gives each finding a fix that is proved on the files as they are on disk, since a viewer applies one by itself and
 * the run's fixes build on each other. A held fix is never given: applied blindly, it could destroy something.
 */
function standaloneFixes({ mode, result, options }: Report): (outcome: Outcome) => Fix | undefined {
  const { start, taken } = result;
  const touched = new Set<string>();
  const standalone = new Map<Fix, Fix>();
  for (const fix of taken) {
    if (!fix.roots.some((dir) => touched.has(dir))) standalone.set(fix, fix);
    for (const dir of fix.roots) touched.add(dir);
  }
  return ({ finding, fix }) => {
    if (mode === 'write' || !fix || !isWritable(fix, options)) return undefined;
    const known = standalone.get(fix);
    const left = known && start.after(known).findings(finding.root.dir);
    if (left?.every(({ address }) => address !== finding.address)) return known;
    const own = bestFix(start.fixesFor(finding), options).fix;
    if (!own || !isWritable(own, options)) return undefined;
    standalone.set(fix, own);
    return own;
  };
}

/** Whole lines, in the order of the file. Each counts from the text before any of them is made. */
export function replacementsOf({ before = '', after }: FileChange): object[] {
  const old = before.slice(contentStart(before));
  const hunks: { start: number; end: number; text: string }[] = [];
  let offset = 0;
  for (const { added, removed, value } of diffLines(old, after.slice(contentStart(after)))) {
    if (added || removed) {
      const last = hunks.at(-1);
      const hunk = last?.end === offset ? last : { start: offset, end: offset, text: '' };
      if (hunk !== last) hunks.push(hunk);
      if (added) hunk.text += value;
      else hunk.end += value.length;
    }
    if (!added) offset += value.length;
  }
  return hunks.map(({ start, end, text }) => ({ deletedRegion: regionOf(old, start, end), insertedContent: { text } }));
}

/** Columns count UTF-16 code units, and a byte order mark is not one. */
export function regionOf(text: string, start: number, end: number): object {
  const position = (offset: number): [line: number, column: number] => {
    const lines = text.slice(contentStart(text), offset).split('\n');
    return [lines.length, (lines.at(-1)?.length ?? 0) + 1];
  };
  const [[startLine, startColumn], [endLine, endColumn]] = [position(start), position(end)];
  return { startLine, startColumn, endLine, endColumn };
}
