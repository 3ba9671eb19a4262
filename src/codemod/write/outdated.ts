import { join } from 'node:path';
import { attempt, throwIfAny } from '../../config/config-error.ts';
import { Disk } from '../../config/disk.ts';
import { isConfigFile, isUnitFile, isVarFile } from '../../config/file-names.ts';
import { modulesUnder } from '../../config/tree.ts';
import type { RunResult } from '../run.ts';

/** A review can take hours. Throws a ConfigError if what the proofs rest on has changed, beside the files to be written. */
export function refuseOutdated({ start, taken, workspace }: Pick<RunResult, 'start' | 'taken' | 'workspace'>): void {
  const { repository } = workspace;
  const { disk } = repository;
  const dirs = new Set(taken.flatMap(({ status, roots }) => (status === 'unproved' ? [] : roots)));
  const roots = [...dirs].flatMap((dir) =>
    start.workspace.variantsOf(dir).flatMap((each) => attempt(() => start.workspace.root(dir, each)) ?? []),
  );
  const modules = new Set(roots.flatMap(({ tree }) => modulesUnder(tree)));
  const own = [...modules].map(({ dir }) => dir).filter((dir) => workspace.isEditable(join(dir, 'main.tf')));
  const now = new Disk(workspace.top);
  const written = new Set(workspace.changes().map(({ path }) => path));
  const paths = [...new Set([...dirs, ...own])].flatMap((dir) =>
    changedIn(dir, disk, now, (path) => repository.mayFollowLink(path)),
  );
  const moving = new Set(taken.flatMap(({ addressChanges }) => addressChanges.map(({ root }) => root)));
  const paired = [...moving].flatMap((dir) =>
    workspace.varFilesUnder(dir).map(({ path }) => disk.realPath(join(dir, path)) ?? ''),
  );
  const varFiles = [...roots.flatMap((root) => root.varFiles ?? []), ...paired].filter((path) =>
    differs(path, disk, now),
  );
  const states = roots
    .filter(({ dir }) => moving.has(dir))
    .flatMap((root) => start.options.states.outdatedFor(start.workspace, root));
  const changed = [...paths, ...varFiles].filter((path) => !written.has(path)).map((path) => disk.label(path));
  throwIfAny(
    [...new Set([...changed, ...states])].map((label) => ({
      message: `${label} has changed since the fixes were proved`,
      detail: 'No file was changed. Run tffix again.',
    })),
  );
}

/** With the files that are new or gone. */
function changedIn(dir: string, then: Disk, now: Disk, mayRead: (path: string) => boolean): string[] {
  const filesIn = (disk: Disk): string[] =>
    disk
      .entries(dir)
      .filter(({ name, kind }) => kind === 'file' && (isConfigFile(name) || isVarFile(name) || isUnitFile(name)))
      .map(({ path }) => path)
      .filter(mayRead);
  const [was, is] = [new Set(filesIn(then)), new Set(filesIn(now))];
  return [...new Set([...was, ...is])].filter((path) => !was.has(path) || !is.has(path) || differs(path, then, now));
}

function differs(path: string, then: Disk, now: Disk): boolean {
  const [was, is] = [then, now].map((disk) => attempt(() => disk.source(path, true).text));
  return was !== is;
}
