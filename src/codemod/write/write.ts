import type { Problem } from '../../config/model.ts';
import type { RunResult } from '../run.ts';
import { onRealDisk } from './file-operations.ts';
import { refuseOutdated } from './outdated.ts';
import { withSignalsHeld } from './signals.ts';
import { checkSyntax } from './syntax-check.ts';
import { beginWrite } from './transaction.ts';
import type { Verdict, VerifyOptions } from './verify.ts';

interface WriteResult extends Verdict {
  readonly warnings: readonly Problem[];
}

/** Writes all the taken fixes. After a ConfigError, or with objections from the engine, the files are as they were. */
export async function writeFixes(
  result: Pick<RunResult, 'start' | 'workspace' | 'taken'>,
  verify?: Omit<VerifyOptions, 'interruption'>,
): Promise<WriteResult> {
  const { workspace, taken } = result;
  refuseOutdated(result);
  const changes = workspace.changes();
  const context = onRealDisk(workspace);
  await checkSyntax(changes, context.label);
  return withSignalsHeld(async (interruption) => {
    const roots = [...new Set(taken.flatMap((fix) => fix.roots))].sort();
    const verifyWrite = verify && (await prepareVerification(roots, { ...verify, interruption }));
    const transaction = beginWrite(changes, workspace.top, context);
    let verdict: Verdict | undefined;
    try {
      verdict = verifyWrite ? await verifyWrite() : { confirmed: [], objections: [] };
      return { ...verdict, warnings: verdict.objections.length === 0 ? transaction.warnings : [] };
    } finally {
      if (verdict?.objections.length === 0) transaction.keep();
      else transaction.undo();
    }
  });
}

async function prepareVerification(roots: readonly string[], options: VerifyOptions): Promise<() => Promise<Verdict>> {
  const { planBefore, planAfter } = await import('./verify.ts');
  const planned = await planBefore(roots, options);
  return () => planAfter(planned, options);
}
