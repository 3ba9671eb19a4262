import type { Problem } from '../../config/model.ts';
import type { RunResult } from '../run.ts';
import { REAL_FILES } from './file-operations.ts';
import { withSignalsHeld } from './signals.ts';
import { checkSyntax } from './syntax-check.ts';
import { beginWrite } from './transaction.ts';
import type { Verdict, VerifyOptions } from './verify.ts';

export interface WriteResult extends Verdict {
  readonly warnings: readonly Problem[];
}

/** Writes all the taken fixes. After a ConfigError, or with objections from the engine, the files are as they were. */
export async function writeFixes(
  { workspace, taken }: Pick<RunResult, 'workspace' | 'taken'>,
  verify?: Omit<VerifyOptions, 'interruption'>,
): Promise<WriteResult> {
  const changes = workspace.changes();
  const context = { files: REAL_FILES, label: (path: string): string => workspace.repository.disk.label(path) };
  await checkSyntax(changes, context.label);
  return withSignalsHeld(async (interruption) => {
    const roots = [...new Set(taken.flatMap((fix) => fix.roots))].sort();
    const judge = verify && (await prepareJudge(roots, { ...verify, interruption }));
    const transaction = beginWrite(changes, workspace.top, context);
    let verdict: Verdict | undefined;
    try {
      verdict = judge ? await judge() : { confirmed: [], objections: [] };
      return { ...verdict, warnings: verdict.objections.length === 0 ? transaction.warnings : [] };
    } finally {
      if (verdict?.objections.length === 0) transaction.keep();
      else transaction.undo();
    }
  });
}

async function prepareJudge(roots: readonly string[], options: VerifyOptions): Promise<() => Promise<Verdict>> {
  const { planBefore, planAfter } = await import('./verify.ts');
  const baselines = await planBefore(roots, options);
  return () => planAfter(baselines, options);
}
