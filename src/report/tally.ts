import type { Fix, Obstacle } from '../codemod/fix.ts';
import { labelIn } from './place.ts';
import { freshOnly, outcomesOf, type Report, takenFixesToTell } from './report.ts';

type Standing = 'taken' | 'held' | 'stuck' | 'doubtful';

const OBSTACLES: Record<Obstacle, string> = {
  state: 'needs state',
  'moved-blocks': 'moved blocks cannot be written',
  'broken-caller': 'a caller cannot be read',
  'computed-source': 'a source cannot be followed',
};

interface Row extends Record<Standing, number> {
  readonly root: string;
  readonly transform: string;
  readonly reasons: Set<string>;
}

/** Rows of cells under a row of headings. A column with nothing in it is left out. */
export interface Table {
  readonly rows: readonly (readonly string[])[];
  readonly isNumeric: readonly boolean[];
}

/** What became of the findings, by root and transform. Undefined if there is nothing to count. */
export function tallyOf(report: Report): Table | undefined {
  const rows = rowsOf(report);
  if (rows.length === 0) return undefined;
  const count = (heading: string, standing: Standing): [string, boolean, string[]] => [
    heading,
    true,
    rows.map((row) => String(row[standing] || '')),
  ];
  const columns: [heading: string, isNumeric: boolean, cells: string[]][] = [
    ['Root', false, rows.map(({ root }) => root)],
    ['Transform', false, rows.map(({ transform }) => transform)],
    count(report.mode === 'write' ? 'Fixed' : 'Fixable', 'taken'),
    count('Held', 'held'),
    count('No fix', 'stuck'),
    count('Warnings', 'doubtful'),
    ['Why held', false, rows.map(({ reasons }) => [...reasons].join(', '))],
  ];
  const shown = columns.filter(([, , cells]) => cells.some((cell) => cell !== ''));
  return {
    rows: [shown.map(([heading]) => heading), ...rows.map((_, row) => shown.map(([, , cells]) => cells[row] ?? ''))],
    isNumeric: shown.map(([, isNumeric]) => isNumeric),
  };
}

function rowsOf(report: Report): Row[] {
  const { mode, result } = report;
  const label = labelIn(result.workspace);
  const rows = new Map<string, Row>();
  const add = (dir: string, fix: Fix | undefined, standing: Standing): void => {
    const [root, transform] = [label(dir), fix?.transform ?? ''];
    // The row without a transform comes last in its root.
    const key = `${root}\0${transform || '~'}`;
    const row = rows.get(key) ?? { root, transform, taken: 0, held: 0, stuck: 0, doubtful: 0, reasons: new Set() };
    row[standing]++;
    if (fix && standing === 'held') for (const reason of whyHeld(fix)) row.reasons.add(reason);
    rows.set(key, row);
  };

  const taken = new Set(result.taken);
  const cures = new Set(result.found.map(({ fix }) => fix));
  for (const { finding, fix } of mode === 'write' ? result.found : freshOnly(report, result.found)) {
    if (fix && taken.has(fix)) add(finding.root.dir, fix, 'taken');
  }
  // A fix that is preventive, or cures what another one uncovered, counts as one.
  for (const fix of takenFixesToTell(report)) if (!cures.has(fix) && fix.roots[0]) add(fix.roots[0], fix, 'taken');
  for (const { finding, fix } of outcomesOf(report)) {
    if (!fix) add(finding.root.dir, fix, finding.severity === 'error' ? 'stuck' : 'doubtful');
    else if (!taken.has(fix)) add(finding.root.dir, fix, 'held');
  }
  return [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}

function whyHeld(fix: Fix): string[] {
  if (fix.obstacles.length > 0) return fix.obstacles.map((obstacle) => OBSTACLES[obstacle]);
  return [fix.status === 'unsafe' ? 'rests on an assumption' : 'not accepted'];
}
