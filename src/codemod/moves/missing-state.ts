import type { Root } from '../../config/model.ts';
import { backendFilesOf, canPull } from '../../config/pull-reach.ts';
import { namedStateFilesOf } from '../../config/unread-states.ts';
import type { Workspace } from '../../config/workspace.ts';
import { compareText } from '../../plan/values/strings.ts';
import { MOST_ROOTS_NAMED, someOf } from '../../wording.ts';
import type { FixOptions } from '../fix.ts';
import { isInReachOfFlag, rootName, statedDeployment } from './deployments.ts';

/** A root that is deployed, or may be, and has no state at hand. */
export interface MissingState {
  readonly root: Root;
  /** As `deploymentSign`. */
  readonly sign: string | undefined;
}

interface Group {
  readonly roots: [Root, ...Root[]];
  readonly sign: string | undefined;
  readonly isPullable: boolean;
  readonly isStated: boolean;
  readonly isNamed: boolean;
}

/** Why a fix that changes addresses is held, and what unlocks it. Roots with the same answer share their sentences. */
export function missingStateHolds(
  missing: readonly MissingState[],
  workspace: Workspace,
  options: FixOptions,
): string[] {
  const groups = new Map<string, Group>();
  // The proof starts at the finding's own root, and each root's report should read the same.
  for (const { root, sign } of missing.toSorted((a, b) => compareText(a.root.dir, b.root.dir))) {
    const isPullable =
      canPull(workspace, root) &&
      backendFilesOf(workspace, root).length < 2 &&
      namedStateFilesOf(workspace, root).length === 0;
    const isStated = statedDeployment(root, workspace, options) !== undefined;
    const answer = { sign, isPullable, isStated, isNamed: isStated || isInReachOfFlag(root, workspace, options) };
    const key = JSON.stringify(answer);
    const group = groups.get(key);
    if (group) group.roots.push(root);
    else groups.set(key, { ...answer, roots: [root] });
  }
  return [...groups.values()].map((group) => holdOf(group, workspace, options));
}

function holdOf(group: Group, workspace: Workspace, { rerun, affectedRoots }: FixOptions): string {
  const { roots, sign, isPullable, isStated, isNamed } = group;
  const [{ dir }] = roots;
  const isAlone = roots.every((root) => root.dir === dir);
  const names = someOf(
    roots.map((root) => rootName(workspace, root)),
    MOST_ROOTS_NAMED,
  );
  const why = sign ? `may be deployed: ${isAlone ? 'it' : 'each'} has ${sign}` : `${isAlone ? 'is' : 'are'} deployed`;
  const stateFile = `${isAlone ? workspace.repository.disk.label(dir) : 'ROOT'}=FILE`;
  const unlock = isPullable
    ? `Run \`${rerun(['--state', 'pull'])}\``
    : `Save each of ${isAlone ? 'its' : 'their'} states, and run \`${rerun(['--state', stateFile])}\` with one --state for each`;
  const paths = isNamed ? '' : ` and ${isAlone ? 'its path' : 'their paths'}`;
  const otherwise =
    isStated || (affectedRoots && !isNamed) ? '' : `, or add --undeployed${paths} if nothing is deployed`;
  return `The fix changes addresses, and ${names} ${why}. ${unlock} to write it with moved blocks${otherwise}.`;
}
