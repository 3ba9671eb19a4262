import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { Session } from '../codemod/session.ts';
import { slashedRelative } from '../config/paths.ts';
import { realCwd } from '../setup/request.ts';
import { affectedRoots } from './affected-roots.ts';
import type { Arguments } from './arguments.ts';
import { changesSince } from './git-changes.ts';
import type { Host } from './host.ts';

/** The session with only the roots that `--shard` and `--since` leave. */
export function narrow({ workspace: whole, options }: Session, args: Arguments, host: Host): Session {
  const { shard, since, vars, schema, baseline } = args;
  // By its path alone, so that a root keeps its shard whatever others come and go.
  const hashOf = (dir: string): number =>
    createHash('sha256').update(slashedRelative(whole.top, dir)).digest().readUInt32BE();
  let workspace = whole;
  if (shard) {
    workspace = whole.narrowedTo(whole.selected.filter((dir) => hashOf(dir) % shard.count === shard.index - 1));
  }
  if (since !== undefined) {
    const varFiles = vars.map((option) => option.kind === 'file' && option.path);
    const shared = [...varFiles, schema, baseline ?? whole.settings.baseline]
      .filter((path) => typeof path === 'string')
      .map((path) => resolve(realCwd(host), path));
    const changed = changesSince(whole.repository, since, host.env);
    workspace = workspace.narrowedTo(affectedRoots(workspace, changed, shared, options.catalog));
  }
  return new Session(workspace, since === undefined ? options : { ...options, affectedRoots: workspace.selected });
}
