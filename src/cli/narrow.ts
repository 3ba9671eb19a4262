import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { Session } from '../codemod/session.ts';
import { slashedRelative } from '../config/paths.ts';
import type { Workspace } from '../config/workspace.ts';
import { realCwd } from '../setup/request.ts';
import { affectedRoots } from './affected-roots.ts';
import type { Arguments } from './arguments.ts';
import { changesSince } from './git-changes.ts';
import type { Host } from './host.ts';

/** The session with only the roots that `--shard` and `--since` leave. */
export function narrow({ workspace: whole, options }: Session, args: Arguments, host: Host): Session {
  const { shard, since, vars, schema, baseline, undeployed } = args;
  // By its path alone, so that a root keeps its shard whatever others come and go.
  const hashOf = (dir: string): number =>
    createHash('sha256').update(slashedRelative(whole.top, dir)).digest().readUInt32BE();
  const inShard = (dirs: readonly string[]): Workspace =>
    whole.narrowedTo(dirs.filter((dir) => !shard || hashOf(dir) % shard.count === shard.index - 1));
  if (since === undefined) return new Session(inShard(whole.selected), options);

  const varFiles = vars.map((option) => option.kind === 'file' && option.path);
  const shared = [...varFiles, schema, baseline ?? whole.settings.baseline]
    .filter((path) => typeof path === 'string')
    .map((path) => resolve(realCwd(host), path));
  const changed = changesSince(whole.repository, since, host.env);
  // `--undeployed` also speaks of the affected roots of other shards. Nothing else is worth evaluating them for.
  const affected = affectedRoots(undeployed ? whole : inShard(whole.selected), changed, shared, options.catalog);
  return new Session(inShard(affected), { ...options, affectedRoots: affected });
}
