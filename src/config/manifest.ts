import { join, resolve } from 'node:path';
import { fail } from './config-error.ts';
import { decodeLeniently } from './encoding.ts';
import { isJsonObject, parseJsonOrUndefined } from './plain-json.ts';
import type { Repository } from './repository.ts';

export interface InstalledModule {
  readonly source: string;
  readonly version: string | undefined;
  readonly dir: string;
}

/** The real path of the list of modules that were installed in a folder, if there is one in sight. */
export function manifestPathOf(repository: Repository, dir: string): string | undefined {
  const path = repository.disk.realPath(join(repository.dataDir(dir), 'modules', 'modules.json'));
  return path !== undefined && (!repository.isGit || repository.holds(path)) ? path : undefined;
}

/** What `terraform init` installed for a root, by the names of the calls joined with dots. */
export function readManifest(repository: Repository, root: string): ReadonlyMap<string, InstalledModule> {
  const { disk } = repository;
  const installed = new Map<string, InstalledModule>();
  const path = manifestPathOf(repository, root);
  if (path === undefined) return installed;

  const corrupt = (): never =>
    fail(`${disk.label(path)} is corrupt`, 'Delete it and run `terraform get` to install the modules again.');
  const text = decodeLeniently(disk.bytes(path));
  // Terraform takes an empty file as a list of no modules.
  const manifest = text === '' ? {} : parseJsonOrUndefined(text);
  const records = isJsonObject(manifest) ? (manifest.Modules ?? []) : undefined;
  for (const record of Array.isArray(records) ? records : corrupt()) {
    const { Key: key, Source: source = '', Version: version, Dir: dir } = isJsonObject(record) ? record : corrupt();
    if (typeof key !== 'string' || typeof source !== 'string' || typeof dir !== 'string') return corrupt();
    installed.set(key, {
      source,
      version: typeof version === 'string' && version !== '' ? version : undefined,
      dir: resolve(root, dir.replaceAll('\\', '/')),
    });
  }
  return installed;
}
