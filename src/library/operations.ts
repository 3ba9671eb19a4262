import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { startCustomRun } from '../codemod/custom/custom-run.ts';
import { type RunResult, run } from '../codemod/run.ts';
import type { Session } from '../codemod/session.ts';
import { recoverAll } from '../codemod/write/recovery.ts';
import type { Problem } from '../config/model.ts';
import type { HclFile } from '../hcl/ast.ts';
import { parseFile } from '../hcl/parser.ts';
import { jsonReport } from '../report/json.ts';
import { labelIn, placeOf } from '../report/place.ts';
import type { Report } from '../report/report.ts';
import { openSession } from '../setup/open-session.ts';
import { absoluteVars, realCwd } from '../setup/request.ts';
import type { CheckOptions, FixOptions } from './options.ts';
import { callerOf, requestOf } from './request.ts';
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
  const { transform, transformOptions = {}, write } = options;
  let session = open(options);
  if (write && (await recoverAll(session.workspace))) session = open(options);

  const [cwd, { paths }] = [realCwd(callerOf(options)), requestOf(options)];
  const request = { transform, label: 'transform', options: transformOptions, cwd, paths };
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
  return openSession(requestOf(options), BUILT_IN_TRANSFORMS, callerOf(options));
}

function documentOf(mode: Report['mode'], result: RunResult, session: Session, options: CheckOptions): CheckResult {
  const vars = absoluteVars(requestOf(options), callerOf(options));
  const report = JSON.parse(jsonReport({ mode, result, options: session.options, vars, verified: [] }));
  return { ...report, problems: result.problems.map((problem) => plainProblem(problem, session)) };
}

function plainProblem({ message, detail, at, stack = [] }: Problem, { workspace }: Session): ReportedProblem {
  const more = [...(detail ? [detail] : []), ...stack].join('\n');
  const place = at && placeOf(at, labelIn(workspace));
  return { message, ...(more && { detail: more }), ...place };
}
