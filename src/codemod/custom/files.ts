import { join } from 'node:path';
import { locatePaths } from '../../config/discovery.ts';
import { isConfigFile } from '../../config/file-names.ts';
import { FileView } from '../../config/file-view.ts';
import { configFolders } from '../../config/folders.ts';
import { GitIgnore } from '../../config/gitignore.ts';
import type { Workspace } from '../../config/workspace.ts';

/** The real paths of the editable files at or under the paths, sorted. A file with several links to it comes once. */
export function filesUnder(workspace: Workspace, cwd: string, paths: readonly string[]): string[] {
  const { repository } = workspace;
  const gitIgnore = new GitIgnore(new FileView(repository));
  const found = locatePaths(repository.disk, cwd, paths.length > 0 ? paths : ['.']).flatMap(({ dir, fileName }) => {
    // Whoever names an ignored file or folder means it.
    if (fileName !== undefined) return filesIn(workspace, dir).filter(({ name }) => name === fileName);
    const isMeant = gitIgnore.ignoresFolder(dir);
    return configFolders(repository, dir).flatMap((folder) =>
      filesIn(workspace, folder).filter(({ name }) => isMeant || !gitIgnore.ignoresFile(join(folder, name))),
    );
  });
  return [...new Set(found.map(({ path }) => path))].filter((path) => workspace.isEditable(path)).sort();
}

/** The files of a folder that are in the native syntax. */
export function filesIn({ repository }: Workspace, dir: string): { name: string; path: string }[] {
  return repository.disk
    .entries(dir)
    .filter(({ name, kind }) => kind === 'file' && isConfigFile(name) && !name.endsWith('.json'));
}
