import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { run } from '../codemod/run.ts';
import { Session } from '../codemod/session.ts';
import { ConfigError } from '../config/config-error.ts';
import type { Problem } from '../config/model.ts';
import { StateError } from '../config/state.ts';
import { EvaluationError } from '../plan/evaluation-error.ts';
import { FORMATS } from '../report/formats.ts';
import { noticesOf } from '../report/notices.ts';
import { outcomesOf, type Report } from '../report/report.ts';
import { openSession } from '../setup/open-session.ts';
import { absoluteVars } from '../setup/request.ts';
import { type Arguments, parseArguments } from './arguments.ts';
import type { Baseline } from './baseline.ts';
import { EXIT, type Host } from './host.ts';
import { settleInterruptedWrites, warnOfInterruptedWrites } from './interrupted-writes.ts';
import { withProgress } from './progress-line.ts';
import { screenOf, tell, tellProblems } from './terminal.ts';

/** Runs tffix and gives its exit status. It never throws. */
export async function runCommand(argv: readonly string[], host: Host): Promise<number> {
  try {
    if (argv[0] === 'explain') return (await import('./explain.ts')).explain(argv.slice(1), BUILT_IN_TRANSFORMS, host);
    const args = parseArguments(argv, BUILT_IN_TRANSFORMS, host.stdout);
    return args ? await execute(args, host) : EXIT.clean;
  } catch (error) {
    tellProblems(host, 'error', problemsOf(error, host));
    return EXIT.trouble;
  }
}

async function execute(args: Arguments, host: Host): Promise<number> {
  const narrowing = args.since !== undefined || args.shard ? await import('./narrow.ts') : undefined;
  const open = (): Session => {
    const whole = openSession(args, BUILT_IN_TRANSFORMS, host);
    return narrowing?.narrow(whole, args, host) ?? whole;
  };
  const review = args.interactive ? (await import('./interactive.ts')).prepareReview(args, host) : undefined;
  const writes = args.write || args.interactive;
  let session = open();
  tellProblems(host, 'warning', session.workspace.oversights());
  if (!writes) warnOfInterruptedWrites(session.workspace, host);
  else if (await settleInterruptedWrites(session.workspace, host)) session = open();

  const custom = args.transform
    ? await (await import('./custom.ts')).startCustom(args.transform, args, session, host)
    : undefined;
  const hasBaseline = !custom && (args.writeBaseline || (args.baseline ?? session.workspace.settings.baseline));
  const baseline = hasBaseline
    ? new (await import('./baseline.ts')).Baseline(session.workspace, args, host)
    : undefined;

  const adopt = (opened: Session): Session => (custom ?? baseline)?.adopt(opened) ?? opened;
  const outcome = review
    ? await review(adopt(session), () => adopt(open()))
    : (custom?.runAll() ?? withProgress(host, (onProgress) => run(adopt(session), onProgress)));
  if (!outcome) return EXIT.interrupted;
  const result = custom?.conclude(outcome) ?? outcome;
  const report: Report = {
    mode: writes ? 'write' : args.diff ? 'diff' : 'check',
    result,
    options: session.options,
    vars: absoluteVars(args, host),
    verified: [],
  };
  tellProblems(host, 'error', report.result.problems);
  const status = await deliver(report, args, host, baseline);
  return report.result.problems.length > 0 ? EXIT.trouble : status;
}

async function deliver(report: Report, args: Arguments, host: Host, baseline: Baseline | undefined): Promise<number> {
  const { mode, result, options, vars } = report;
  const conclude = (final: Report): Promise<number> => print(baseline?.apply(final) ?? final, args, host);
  if (mode === 'check' || result.taken.length === 0) return conclude(report);
  if (mode === 'diff') {
    (await import('./print-patch.ts')).printPatch(result.workspace, host);
    return conclude(report);
  }
  const { writeFixes } = await import('../codemod/write/write.ts');
  const onPlan = (message: string): void => tell(host, message);
  const verify = args.verify
    ? { session: new Session(result.workspace, options), env: host.env, vars, onPlan }
    : undefined;
  const { confirmed, objections, warnings } = await writeFixes(result, verify);
  tellProblems(host, 'warning', warnings);
  tellProblems(host, 'error', objections);
  if (objections.length === 0) return conclude({ ...report, verified: confirmed });
  // A program that reads the report still gets one, of the files as they are. A person has been told enough.
  if ((args.format ?? 'text') !== 'text') await conclude({ ...report, mode: 'check' });
  return EXIT.errorsRemain;
}

async function print(report: Report, { format = 'text', failOn }: Arguments, host: Host): Promise<number> {
  const output = report.mode === 'diff' ? host.stderr : host.stdout;
  const notices = noticesOf(report);
  tellProblems(host, 'warning', notices);
  output.write(await FORMATS[format](report, screenOf(output, host)));
  const outcomes = outcomesOf(report);
  const fails =
    (failOn ?? report.result.workspace.settings.failOn) === 'warning'
      ? outcomes.length + notices.length > 0
      : outcomes.some(({ finding }) => finding.severity === 'error');
  return fails ? EXIT.errorsRemain : EXIT.clean;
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
