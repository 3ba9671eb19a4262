import { statSync } from 'node:fs';
import { uptime } from 'node:os';
import { dirname } from 'node:path';
import { fail } from '../../config/config-error.ts';
import { realPathOf } from '../../config/disk.ts';
import { isInside } from '../../config/paths.ts';
import type { Workspace } from '../../config/workspace.ts';
import { explained, onRealDisk, removeIfThere, type WriteContext } from './file-operations.ts';
import { type Journal, readJournal } from './journal.ts';
import { findJournals } from './journal-file.ts';
import { finish, isFinishing, rollBack } from './settle.ts';
import { withSignalsHeld } from './signals.ts';

type Recovery = 'finished' | 'undone';

/** Whether there was a write to recover from, in which case the workspace is out of date. */
export async function recoverAll(workspace: Workspace, onEach?: (recovery: Recovery) => void): Promise<boolean> {
  const journals = findJournals(workspace);
  for (const path of journals) {
    const recovery = await withSignalsHeld(async () => recover(path, onRealDisk(workspace)));
    onEach?.(recovery);
  }
  return journals.length > 0;
}

/** Ends a write that a kill or a power cut left open. */
export function recover(path: string, context: WriteContext): Recovery {
  const name = context.label(path);
  return explained(`Cannot settle the interrupted write in ${name}`, undefined, () => {
    const journal = readJournal(path);
    if (journal === 'foreign') {
      fail(`${name} is no journal of this version of tffix`, 'Run the version that left it, or delete it.');
    }
    if (journal === 'torn') {
      removeIfThere(context.files, path);
      return 'undone';
    }
    if (isRunning(journal))
      fail(`Another tffix (process ${journal.pid}) is writing here`, 'Run again when it has ended.');
    if (isFinishing(journal)) {
      finish(journal, context);
      return 'finished';
    }
    // A journal may have come with the repository. It can touch a file only where a backup lies beside it.
    const folders = journal.folders.filter(
      (folder) => isInside(dirname(path), folder) && realPathOf(folder) === folder,
    );
    rollBack({ ...journal, folders }, context);
    return 'undone';
  });
}

function isRunning({ path, pid }: Journal): boolean {
  // After a restart, or in a new container, the number may be another process's.
  if (pid === process.pid || statSync(path).mtimeMs < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
