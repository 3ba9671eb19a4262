import { join, resolve } from 'node:path';
import { attempt } from './config-error.ts';
import { decodeLeniently } from './encoding.ts';
import { STATE_FILE, WORKSPACES_FOLDER } from './file-names.ts';
import type { Root } from './model.ts';
import { stateBlockOf } from './module.ts';
import { stringArgument } from './parse.ts';
import { isJsonObject, type JsonObject, parseJsonOrUndefined } from './plain-json.ts';
import type { Repository } from './repository.ts';

/** The backend that `terraform init` last set up for a root, with what `-backend-config` added. */
export function recordedBackend(repository: Repository, root: Root): { type: string; config: JsonObject } | undefined {
  const path = repository.disk.realPath(join(repository.dataDir(root.dir), STATE_FILE));
  if (path === undefined || (repository.isGit && !repository.holds(path))) return undefined;
  const record = parseJsonOrUndefined(attempt(() => decodeLeniently(repository.disk.bytes(path))) ?? '');
  const backend = isJsonObject(record) ? (record.backend ?? record.state_store) : undefined;
  if (!isJsonObject(backend) || typeof backend.type !== 'string' || backend.type === '') return undefined;
  return { type: backend.type, config: isJsonObject(backend.config) ? backend.config : {} };
}

/** Where the local backend keeps a root's states. Undefined under another backend, or if the place is computed. */
export function localStatePaths(repository: Repository, root: Root): { file: string; workspaces: string } | undefined {
  const block = stateBlockOf(root.tree.module);
  const recorded = recordedBackend(repository, root);
  if (block && !(block.type === 'backend' && block.labels[0] === 'local')) return undefined;
  if (recorded && recorded.type !== 'local') return undefined;
  const setting = (name: string, fallback: string): string | undefined => {
    const initialised = block && recorded?.config[name];
    if (typeof initialised === 'string' && initialised !== '') return initialised;
    return block?.body.attributes.has(name) ? stringArgument(block, name) : fallback;
  };
  const file = setting('path', STATE_FILE);
  const workspaces = setting('workspace_dir', WORKSPACES_FOLDER);
  if (file === undefined || workspaces === undefined) return undefined;
  return { file: resolve(root.dir, file), workspaces: resolve(root.dir, workspaces) };
}
