import { findJournals } from '../codemod/write/journal-file.ts';
import type { Workspace } from '../config/workspace.ts';
import type { Host } from './host.ts';
import { tellProblems } from './terminal.ts';

/** A check changes nothing, so it only warns. */
export function warnOfInterruptedWrites(workspace: Workspace, host: Host): void {
  const problems = findJournals(workspace).map((path) => ({
    message: `A write was interrupted, or is still under way (${workspace.repository.disk.label(path)})`,
    detail: 'A fix may be half applied. `tffix --write` first finishes or undoes that write.',
  }));
  tellProblems(host, 'warning', problems);
}

/** Whether there were any, in which case the workspace is out of date. */
export async function settleInterruptedWrites(workspace: Workspace, host: Host): Promise<boolean> {
  if (findJournals(workspace).length === 0) return false;
  const { recoverAll } = await import('../codemod/write/recovery.ts');
  return recoverAll(workspace, (outcome) =>
    tellProblems(host, 'warning', [{ message: `An earlier write was interrupted, and is now ${outcome}` }]),
  );
}
