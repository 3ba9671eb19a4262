import { diffLines } from 'diff';
import { type FileChange, type Fix, isWritable } from '../codemod/fix.ts';
import type { Outcome } from '../codemod/run.ts';
import { bestFix } from '../codemod/verdict.ts';
import { contentStart } from '../hcl/characters.ts';
import { outcomesOf, type Report } from './report.ts';

/** Each takes most of a kilobyte, and Node cannot hold a text of more than 500 MB. */
const MOST_REPEATED_REPLACEMENTS = 250_000;

/** A fix as a result carries it. */
export interface AttachedFix {
  readonly fix: Fix;
  readonly changes: readonly { readonly path: string; readonly replacements: readonly object[] }[];
}

/** As `standaloneFixes`, but one that is too large to repeat is given only for the first finding that it cures. */
export function fixesToAttach(report: Report): (outcome: Outcome) => AttachedFix | undefined {
  const fixOf = standaloneFixes(report);
  const fixes = outcomesOf(report).map(({ fix }) => fix);
  const repeatable = new Map<Fix, AttachedFix | undefined>();
  return (outcome) => {
    const fix = fixOf(outcome);
    if (!fix || repeatable.has(fix)) return fix && repeatable.get(fix);
    const changes = fix.changes
      .map((change) => ({ path: change.path, replacements: replacementsOf(change) }))
      .filter(({ replacements }) => replacements.length > 0);
    const repeats = fixes.filter((other) => other === outcome.fix).length;
    const size = repeats * changes.flatMap(({ replacements }) => replacements).length;
    repeatable.set(fix, size > MOST_REPEATED_REPLACEMENTS ? undefined : { fix, changes });
    return { fix, changes };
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
function replacementsOf({ before = '', after }: FileChange): object[] {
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
