import { cellsOf } from './cells.ts';
import { withoutWorkflowCommands } from './printable.ts';
import type { Screen } from './screen.ts';
import type { Table } from './tally.ts';

export function tableLines({ rows, isNumeric }: Table, { style }: Screen): string[] {
  const measured = rows.map((row) => row.map(cellsOf));
  const widths = isNumeric.map((_, column) =>
    measured.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return measured.map((row, index) => {
    const cells = row.map((cell, column) => {
      const padding = ' '.repeat((widths[column] ?? 0) - cell.length);
      return isNumeric[column] ? padding + cell.join('') : cell.join('') + padding;
    });
    const line = withoutWorkflowCommands(cells.join('  ').trimEnd());
    return index === 0 ? style.bold(line) : line;
  });
}
