import { join } from 'node:path';
import { hasRemoteState } from './deployment.ts';
import { isConfigFile } from './file-names.ts';
import type { Root } from './model.ts';
import { stateBlockOf } from './module.ts';
import { slashedRelative } from './paths.ts';
import type { Workspace } from './workspace.ts';

/** `prod.tfbackend`, and the older habits: `backend-prod.hcl`, `backends/prod.conf`, `envs/prod/backend.tfvars`. */
const BACKEND_FILE = /\.tfbackend$|backend.*\.(hcl|conf|config|cfg|tfvars)$/i;

/** Where another tool sets the backend, the engine by itself would find no state and call that an empty one. */
export function canPull(workspace: Workspace, root: Root): boolean {
  return !root.terragruntFile && (!hasRemoteState(workspace, root) || stateBlockOf(root.tree.module) !== undefined);
}

/** The files for `-backend-config` that a root keeps, relative to it. A pull sees only the one that it is initialised with. */
export function backendFilesOf({ repository }: Workspace, root: Root): string[] {
  if (!stateBlockOf(root.tree.module)) return [];
  const { disk } = repository;
  const under = (dir: string): string[] =>
    disk.entries(dir).flatMap(({ name, kind, path, isLink }) => {
      if (kind !== 'folder') return [slashedRelative(root.dir, join(dir, name))];
      const isAnother =
        isLink || repository.isToolFolder(path) || disk.entries(path).some((file) => isConfigFile(file.name));
      return isAnother ? [] : under(path);
    });
  return under(root.dir).filter((path) => BACKEND_FILE.test(path));
}
