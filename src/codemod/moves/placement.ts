import { basename, join } from 'node:path';
import { terraformTwin } from '../../config/file-names.ts';
import type { Root } from '../../config/model.ts';
import type { Workspace } from '../../config/workspace.ts';
import { someOf } from '../../wording.ts';
import { type Rewritten, rootName } from './deployments.ts';

/** A file that takes `moved` blocks, and the roots that they are for. */
export interface Placement {
  readonly path: string;
  readonly roots: readonly Rewritten[];
}

/**
 * The blocks must reach each root that they are for, and no other deployment: they also apply in a module that is called.
 * Gives the file and what is wrong with it, as a phrase, and a remedy if there is a simple one.
 */
export function misplacement(
  { path, roots }: Placement,
  settled: Workspace,
  undeployed: ReadonlySet<string>,
): { readonly phrase: string; readonly remedy?: string } | undefined {
  const label = (each: string): string => settled.repository.disk.label(each);
  const dirs = new Set(roots.map(({ after }) => after.dir));
  const others = settled.callersOf(path).filter((dir) => !dirs.has(dir) && !undeployed.has(dir));
  if (others.length > 0)
    return { phrase: `${label(path)}, where they would also apply to ${someOf(others.map(label))}` };
  for (const { after } of roots) {
    const rival = rivalOf(path, after, settled);
    if (!rival) continue;
    const phrase = `${label(path)}, and ${rootName(settled, after)} may read ${label(rival)} in its place`;
    return { phrase, remedy: 'Rename that file.' };
  }
  return undefined;
}

/** Terragrunt lays a unit's files over those of its module, and OpenTofu takes a `.tofu` file for its `.tf` twin. */
function rivalOf(path: string, { dir, tree }: Root, { repository }: Workspace): string | undefined {
  const name = basename(path);
  return [...new Set([dir, tree.module.dir])]
    .flatMap((folder) => repository.disk.configFiles(folder).map((file) => join(folder, file.name)))
    .find((other) => other !== path && [basename(other), terraformTwin(basename(other))].includes(name));
}
