import { dirname } from 'node:path';
import { commonAncestor, isInside, slashedRelative } from '../config/paths.ts';
import type { Workspace } from '../config/workspace.ts';
import { displayPatch, formatPatch } from '../report/patch.ts';
import { realCwd } from '../setup/request.ts';
import type { Host } from './host.ts';
import { screenOf, tell } from './terminal.ts';

export function printPatch(workspace: Workspace, host: Host): void {
  const changes = workspace.changes();
  const cwd = realCwd(host);
  const { isGit, top } = workspace.repository;
  const isAllHere = changes.every(({ path }) => isInside(cwd, path));
  // In a work tree git reads the paths from its top, and passes over those outside the working directory in silence.
  const isFromTop = isGit && (isInside(top, cwd) || !isAllHere);
  const base = isFromTop ? top : commonAncestor([cwd, ...changes.map(({ path }) => dirname(path))]);
  const patch = formatPatch(changes, (path) => slashedRelative(base, path));
  const { style, label } = screenOf(host.stdout, host);
  host.stdout.write(host.stdout.isTTY ? displayPatch(patch, style) : patch);
  if (!isAllHere) tell(host, `The patch reaches outside the working directory. Apply it in ${label(base)}`);
}
