import { resolve } from 'node:path';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { run } from '../codemod/run.ts';
import { Session } from '../codemod/session.ts';
import { ConfigError } from '../config/config-error.ts';
import type { Problem } from '../config/model.ts';
import { StateError } from '../config/state.ts';
import { EvaluationError } from '../plan/evaluation.ts';
import { FORMATS } from '../report/formats.ts';
import { outcomesOf, type Report } from '../report/report.ts';
import { type Arguments, parseArguments } from './arguments.ts';
import { EXIT, type Host } from './host.ts';
import { settleInterruptedWrites, warnOfInterruptedWrites } from './interrupted-writes.ts';
import { openSession } from './open-session.ts';
import { realCwd, screenOf, tell, tellProblems } from './terminal.ts';

/** Runs tffix and gives its exit status. It never throws. */
export async function runCommand(argv: readonly string[], host: Host): Promise<number> {
  try {
    const args = parseArguments(argv, BUILT_IN_TRANSFORMS, host.stdout);
    return args ? await execute(args, host) : EXIT.clean;
  } catch (error) {
    tellProblems(host, 'error', problemsOf(error, host));
    return EXIT.trouble;
  }
}

async function execute(args: Arguments, host: Host): Promise<number> {
  const open = (): Session => openSession(args, BUILT_IN_TRANSFORMS, host);
  let session = open();
  if (!args.write) warnOfInterruptedWrites(session.workspace, host);
  else if (await settleInterruptedWrites(session.workspace, host)) session = open();

  const report: Report = {
    mode: args.write ? 'write' : args.diff ? 'diff' : 'check',
    result: run(session),
    options: session.options,
    vars: args.vars.map((option) =>
      option.kind === 'file' ? { ...option, path: resolve(realCwd(host), option.path) } : option,
    ),
    verified: [],
  };
  tellProblems(host, 'error', report.result.problems);
  const status = await deliver(report, args, host);
  return report.result.problems.length > 0 ? EXIT.trouble : status;
}

async function deliver(report: Report, args: Arguments, host: Host): Promise<number> {
  const { mode, result, options, vars } = report;
  if (mode === 'check' || result.taken.length === 0) return print(report, args, host);
  if (mode === 'diff') {
    (await import('./print-patch.ts')).printPatch(result.workspace, host);
    return print(report, args, host);
  }
  const { writeFixes } = await import('../codemod/write/write.ts');
  const onPlan = (message: string): void => tell(host, message);
  const verify = args.verify
    ? { session: new Session(result.workspace, options), env: host.env, vars, onPlan }
    : undefined;
  const { confirmed, objections, warnings } = await writeFixes(result, verify);
  tellProblems(host, 'warning', warnings);
  tellProblems(host, 'error', objections);
  if (objections.length === 0) return print({ ...report, verified: confirmed }, args, host);
  // A program that reads the report still gets one, of the files as they are. A person has been told enough.
  if ((args.format ?? 'text') !== 'text') print({ ...report, mode: 'check' }, args, host);
  return EXIT.errorsRemain;
}

function print(report: Report, { format = 'text' }: Arguments, host: Host): number {
  const output = report.mode === 'diff' ? host.stderr : host.stdout;
  output.write(FORMATS[format](report, screenOf(output, host)));
  return outcomesOf(report).some(({ finding }) => finding.severity === 'error') ? EXIT.errorsRemain : EXIT.clean;
}

function problemsOf(error: unknown, { env }: Host): readonly Problem[] {
  if (error instanceof ConfigError) return error.problems;
  if (error instanceof EvaluationError) return [error.problem];
  if (error instanceof StateError) return [{ message: error.message }];
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  const detail = env.TFFIX_DEBUG
    ? stack
    : 'This is a bug in tffix. Run again with TFFIX_DEBUG=1 to see where it happened.';
  return [{ message: `Internal error: ${message}`, detail }];
}
