import { basename, extname } from 'node:path';
import { isWritable } from '../fix.ts';
import { type RunResult, run } from '../run.ts';
import { Session } from '../session.ts';
import type { Transform } from '../transform.ts';
import { FileSession, fixOf } from './file-session.ts';
import type { FileTransform, Options } from './file-transform.ts';
import { filesUnder } from './files.ts';
import { asTransform, guarded } from './guard.ts';
import { TransformLog } from './log.ts';
import { rewriteFiles } from './rewrite-files.ts';

/** A run of a user's transform, of either level, in place of the built-in ones. */
export interface CustomRun {
  /** For a review: the session that offers this transform's fixes. */
  adopt(session: Session): Session;
  /** Takes every fix that may be written. */
  runAll(): RunResult;
  /** Adds what the transform had to tell, and its faults. */
  conclude(result: RunResult): RunResult;
}

interface Request {
  /** The default export of the user's file. */
  readonly transform: unknown;
  readonly label: string;
  readonly options: Options;
  readonly cwd: string;
  readonly paths: readonly string[];
}

export async function startCustomRun(session: Session, request: Request): Promise<CustomRun> {
  const { transform, label } = request;
  return typeof transform === 'function'
    ? overFiles(transform as FileTransform, session, request)
    : underProof(asTransform(transform, label), session, request);
}

async function overFiles(transform: FileTransform, start: Session, request: Request): Promise<CustomRun> {
  const { label, options, cwd, paths } = request;
  const { workspace } = start;
  const log = new TransformLog(basename(label, extname(label)));
  const rewritings = await rewriteFiles(transform, options, filesUnder(workspace, cwd, paths), workspace, log);
  return {
    adopt: (session) => new FileSession(session.workspace, session.options, log.name, rewritings),
    runAll: () => ({
      ...run(new FileSession(workspace, start.options, log.name, [])),
      taken: rewritings.map((rewriting) => fixOf(rewriting, log.name, workspace)),
      workspace: workspace.withTexts(new Map(rewritings.map(({ source, after }) => [source.path, after]))),
    }),
    conclude: (result) => withLog(result, log),
  };
}

function underProof(transform: Transform, start: Session, request: Request): CustomRun {
  const log = new TransformLog(transform.name);
  const options = {
    ...start.options,
    transforms: [guarded(transform, log, (path) => start.workspace.repository.disk.label(path))],
    transformOptions: request.options,
    preventive: start.options.preventive || !transform.propose,
  };
  const adopt = ({ workspace }: Session): Session => new Session(workspace, options);
  return {
    adopt,
    runAll: () => run(adopt(start)),
    conclude(result: RunResult): RunResult {
      if (options.preventive && transform.prevent) logRefusals(new Session(result.workspace, options), log);
      return withLog(result, log);
    },
  };
}

/** A proposal that cures no finding has no other place in the report, and its author needs to know its fate. */
function logRefusals(session: Session, log: TransformLog): void {
  const { workspace, options } = session;
  for (const dir of workspace.selected) {
    for (const { stage, result } of session.preventiveResults(dir, () => false)) {
      const { title, edits } = stage.proposal;
      const tell = (reason: string): unknown =>
        log.messages.push({ path: edits[0]?.source.path ?? dir, text: `Not taken: ${title}. ${reason}` });
      if (!result) {
        if (edits.some(({ source }) => !workspace.isEditable(source.path))) tell('It edits a file that is not yours.');
      } else if ('effect' in result) tell(`It would ${result.effect}.`);
      else if (!isWritable(result, options)) tell(result.holds.join(' '));
    }
    session.release(dir);
  }
}

function withLog(result: RunResult, log: TransformLog): RunResult {
  return { ...result, problems: [...result.problems, ...log.problems], custom: log };
}
