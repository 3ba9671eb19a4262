import { statSync } from 'node:fs';
import { uptime } from 'node:os';
import { dirname } from 'node:path';
import { fail } from '../../config/config-error.ts';
import { realPathOf } from '../../config/disk.ts';
import { isInside } from '../../config/paths.ts';
import { removeIfThere } from './file-operations.ts';
import { type Journal, readJournal } from './journal.ts';
import { finish, isFinishing, rollBack, type WriteContext } from './settle.ts';
import { explained } from './transaction.ts';

/** Ends a write that a kill or a power cut left open. */
export function recover(path: string, context: WriteContext): 'finished' | 'undone' {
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
