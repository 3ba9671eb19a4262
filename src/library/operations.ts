import { resolve } from 'node:path';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { type Arguments, parseArguments } from '../cli/arguments.ts';
import type { Host } from '../cli/host.ts';
import { settleInterruptedWrites } from '../cli/interrupted-writes.ts';
import { openSession } from '../cli/open-session.ts';
import { realCwd } from '../cli/terminal.ts';
import { startCustomRun } from '../codemod/custom/custom-run.ts';
import { type RunResult, run } from '../codemod/run.ts';
import type { Session } from '../codemod/session.ts';
import { fail } from '../config/config-error.ts';
import type { Problem } from '../config/model.ts';
import type { HclFile } from '../hcl/ast.ts';
import { parseFile } from '../hcl/parser.ts';
import { jsonReport } from '../report/json.ts';
import { placeOf, type Report } from '../report/report.ts';
import type { CheckOptions, FixOptions } from './options.ts';
import type { CheckResult, FixResult, ReportedProblem } from './results.ts';

/** Throws an HclSyntaxError at the first fault. */
export function parse(text: string, path = ''): HclFile {
  return parseFile({ path, text });
}

/** What a first plan would fail on, with the fix for each failure. It changes nothing. */
export async function check(options: CheckOptions = {}): Promise<CheckResult> {
  const session = open(options);
  return documentOf('check', run(session), session, options);
}

/** Takes every fix that is not held: in memory, and with `write` also on disk. */
export async function fix(options: FixOptions = {}): Promise<FixResult> {
  const { transform, write, paths = [] } = options;
  const host = hostFor(options);
  let session = open(options);
  if (write && (await settleInterruptedWrites(session.workspace, host))) session = open(options);

  const request = { transform, label: 'transform', options: options.transformOptions ?? {}, cwd: realCwd(host), paths };
  const custom = transform === undefined ? undefined : await startCustomRun(session, request);
  const result = custom ? custom.conclude(custom.runAll()) : run(session);
  const { workspace, taken } = result;
  const writing = write && taken.length > 0 ? await import('../codemod/write/write.ts') : undefined;
  const { warnings = [] } = (await writing?.writeFixes(result)) ?? {};
  return {
    ...(documentOf('write', result, session, options) as FixResult),
    changes: workspace
      .changes()
      .map(({ path, before = null, after }) => ({ file: workspace.repository.disk.label(path), before, after })),
    warnings: warnings.map((warning) => plainProblem(warning, session)),
  };
}

function open(options: CheckOptions): Session {
  return openSession(argumentsOf(options), BUILT_IN_TRANSFORMS, hostFor(options));
}

/** By way of a command line, so that the library accepts and refuses just what the command does. */
function argumentsOf(options: CheckOptions): Arguments {
  const { exclude, engine, schema, varFiles, vars = {}, state, deployed, only, skip, paths = [] } = options;
  const assignments = Object.entries(vars).map(([name, value]) => `${name}=${value}`);
  const valued = { exclude, engine, schema, 'var-file': varFiles, var: assignments, state, only, skip };
  const argv = [
    ...Object.entries(valued).flatMap(([flag, values = []]) => [values].flat().map((value) => `--${flag}=${value}`)),
    ...(['unsafe', 'preventive', 'vendor'] as const).filter((flag) => options[flag]).map((flag) => `--${flag}`),
    ...(deployed === undefined ? [] : [deployed ? '--deployed' : '--undeployed']),
    ...['--', paths].flat(),
  ];
  return parseArguments(argv, BUILT_IN_TRANSFORMS, hostFor(options).stdout) as Arguments;
}

function hostFor({ cwd = process.cwd() }: CheckOptions): Host {
  const silent = { write: (): void => undefined };
  const readStdin = (): never => fail('The library reads no state from standard input');
  return { cwd: () => cwd, env: process.env, stdout: silent, stderr: silent, readStdin };
}

function documentOf(mode: Report['mode'], result: RunResult, session: Session, options: CheckOptions): CheckResult {
  const cwd = realCwd(hostFor(options));
  const vars = argumentsOf(options).vars.map((each) =>
    each.kind === 'file' ? { ...each, path: resolve(cwd, each.path) } : each,
  );
  const report = JSON.parse(jsonReport({ mode, result, options: session.options, vars, verified: [] }));
  return { ...report, problems: result.problems.map((problem) => plainProblem(problem, session)) };
}

function plainProblem({ message, detail, at, stack = [] }: Problem, { workspace }: Session): ReportedProblem {
  const more = [...(detail ? [detail] : []), ...stack].join('\n');
  const place = at && placeOf(at, (path) => workspace.repository.disk.label(path));
  return { message, ...(more && { detail: more }), ...place };
}
