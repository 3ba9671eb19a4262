import { Console } from 'node:console';
import { resolve } from 'node:path';
import { Writable } from 'node:stream';
import * as transformApi from '../codemod/api.ts';
import { type CustomRun, startCustomRun } from '../codemod/custom/custom-run.ts';
import { loadDefaultExport } from '../codemod/custom/load.ts';
import type { Session } from '../codemod/session.ts';
import * as library from '../library/index.ts';
import { realCwd } from '../setup/request.ts';
import type { Arguments } from './arguments.ts';
import type { Host } from './host.ts';

/** Loads the transform that `--transform` names, and runs it over the files if it is of that kind. */
export async function startCustom(label: string, args: Arguments, session: Session, host: Host): Promise<CustomRun> {
  const cwd = realCwd(host);
  const modules = { tffix: library, 'tffix/transform': transformApi };
  const options = Object.fromEntries((args.option ?? []).map((pair) => pair.split(/=(.*)/s, 2)));
  const restore = divertConsole(host);
  try {
    const transform = await loadDefaultExport(resolve(cwd, label), label, modules);
    const custom = await startCustomRun(session, { transform, label, options, cwd, paths: args.paths });
    return {
      ...custom,
      runAll: () => quietly(host, custom.runAll),
      conclude: (result) => quietly(host, () => custom.conclude(result)),
    };
  } finally {
    restore();
  }
}

/** A `console.log` in a transform would spoil a patch or a JSON report. */
function divertConsole({ stderr }: Host): () => void {
  const original = globalThis.console;
  const write = (chunk: Buffer, _encoding: string, done: () => void): void => {
    stderr.write(chunk.toString());
    done();
  };
  globalThis.console = new Console(new Writable({ write }));
  return () => {
    globalThis.console = original;
  };
}

function quietly<Result>(host: Host, action: () => Result): Result {
  const restore = divertConsole(host);
  try {
    return action();
  } finally {
    restore();
  }
}
