import { join } from 'node:path';
import type { Source } from '../hcl/ast.ts';
import { attempt } from './config-error.ts';
import { hasRemoteState } from './deployment.ts';
import { sideFilesUnder } from './folders.ts';
import type { Root } from './model.ts';
import { stateBlockOf } from './module.ts';
import { parsed } from './parse.ts';
import type { Workspace } from './workspace.ts';

/** The habits from before `.tfbackend`: `backend-prod.hcl`, `backends/prod.conf`, `envs/prod/backend.tfvars`. */
const OLDER_NAME = /backend.*\.(hcl|conf|config|cfg|tfvars)$/i;

/** Where another tool sets the backend, the engine by itself would find no state and call that an empty one. */
export function canPull(workspace: Workspace, root: Root): boolean {
  return !root.terragruntFile && (!hasRemoteState(workspace, root) || stateBlockOf(root.tree.module) !== undefined);
}

/** The files for `-backend-config` that a root keeps, relative to it. A pull sees only the one that it is initialised with. */
export function backendFilesOf(workspace: Workspace, root: Root): string[] {
  if (!stateBlockOf(root.tree.module)) return [];
  return sideFilesUnder(workspace.repository, root.dir).filter(
    (path) =>
      path.endsWith('.tfbackend') ||
      (OLDER_NAME.test(path) && holdsSettings(workspace.source(join(root.dir, path)), root)),
  );
}

/** Tells it from a policy, a server's configuration or a var file for an application's backend. */
function holdsSettings(source: Source | undefined, { tree }: Root): boolean {
  const body = source && attempt(() => parsed(source).body);
  return body?.blocks.length === 0 && [...body.attributes.keys()].some((name) => !tree.module.variables.has(name));
}
