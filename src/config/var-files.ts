import { basename } from 'node:path';
import { attempt } from './config-error.ts';
import { isAutomaticVarFile, isVarFile } from './file-names.ts';
import type { FileView } from './file-view.ts';
import { blocksOf, parsed } from './parse.ts';

/** A file of values at or under the folder of a root. */
export interface VarFile {
  /** From the root's folder, with forward slashes. */
  readonly path: string;
  /** Whether it takes a `-var-file` to load it, and no folder on the way declares variables of its own. */
  readonly isOptional: boolean;
}

/** Sorted by path. Links are followed inside the repository, and to each folder once. */
export function varFilesUnder(view: FileView, start: string): VarFile[] {
  const { repository } = view;
  const found: VarFile[] = [];
  const folders = new Map([[start, { prefix: '', isOwn: true }]]);
  for (const [dir, { prefix, isOwn }] of folders) {
    for (const { name, kind, path } of repository.disk.entries(dir)) {
      if ((dir === start && name.startsWith('.')) || !repository.holds(path)) continue;
      if (kind === 'file' && isVarFile(name)) {
        found.push({ path: prefix + name, isOptional: isOwn && !(dir === start && isAutomaticVarFile(name)) });
      } else if (kind === 'folder' && !folders.has(path) && !repository.isToolFolder(path)) {
        folders.set(path, { prefix: `${prefix}${name}/`, isOwn: isOwn && !declaresVariables(view, path) });
      }
    }
  }
  return found.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function declaresVariables(view: FileView, dir: string): boolean {
  return view
    .configFiles(dir)
    .some((file) => attempt(() => blocksOf(parsed(view.open(dir, file)).body, 'variable').length > 0));
}

/** Whether a var file has the name of a state or a workspace. */
export function isNamedAfter(varFile: string, name: string | undefined): boolean {
  return [`${name}.tfvars`, `${name}.tfvars.json`].includes(basename(varFile));
}
