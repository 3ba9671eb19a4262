import { basename, dirname, join } from 'node:path';
import { type ComputedSource, mayLeadTo } from '../../config/computed-sources.ts';
import { isOverrideFile, SETTINGS_FILE, terraformTwin } from '../../config/file-names.ts';
import { isInSubmodule, isSparse } from '../../config/git-checkout.ts';
import { projectsAround } from '../../config/idle-settings.ts';
import type { Module, ModuleNode, Problem, Root } from '../../config/model.ts';
import { isStateBlock } from '../../config/overrides.ts';
import { isInside } from '../../config/paths.ts';
import { someNodeUnder } from '../../config/tree.ts';
import type { Workspace } from '../../config/workspace.ts';
import type { Block, HclFile } from '../../hcl/ast.ts';
import { someOf } from '../../wording.ts';
import type { FixOptions, Obstacle } from '../fix.ts';

export interface BrokenCaller {
  readonly dir: string;
  readonly problems: readonly Problem[];
}

/** How far the proof of a draft got. */
interface Coverage {
  readonly edited: readonly string[];
  readonly proved: readonly Root[];
  readonly unreadable: readonly BrokenCaller[];
  readonly movesAnything: boolean;
}

/** What holds a fix, and what it assumes, for those who use the edited code in a way that the proof did not see. */
export function doubtsAboutUnseenUsers(
  base: Workspace,
  { edited, proved, unreadable, movesAnything }: Coverage,
  options: FixOptions,
): { holds: string[]; obstacles: Obstacle[]; assumptions: string[] } {
  const needsState = movesAnything && options.deployment !== 'undeployed';
  const modules = movesAnything ? modulesHolding(edited, proved) : [];
  const overridden = modulesHolding(edited, proved.filter(hasOverrides));
  const sources = movesAnything ? sourcesThatMayUse(modules, proved, base, options) : [];
  const computed = sources.filter(({ isBroken }) => !isBroken);
  const garbled = sources.filter(({ isBroken }) => isBroken);
  const unread = [...unreadable.map(({ dir }) => base.repository.disk.label(dir)), ...labelsOf(garbled, base)];
  const isBroken = `cannot be read${whereBroken(unreadable, base)}`;
  const broken = unread.length > 0 ? [someOf(unread)] : [];
  const obstacles: Obstacle[] = unread.length > 0 ? ['broken-caller'] : [];
  const ofFiles = [
    ...assumptionsOnTwins(base, edited),
    ...assumptionsOnPrivateOverrides(base, overridden, needsState),
    ...assumptionsOnIgnoredFiles(base, edited, proved),
    ...assumptionsOnUnreadSettings(base, [...edited.map(dirname), ...proved.map(({ dir }) => dir)]),
  ];
  if (!movesAnything) {
    const ofBroken = broken.map((names) => `it does no harm to ${names}, which may use the same code and ${isBroken}`);
    return { holds: [], obstacles, assumptions: [...ofBroken, ...ofFiles] };
  }
  const ofSources = holdsForComputedSources(computed, base, options);
  return {
    holds: [
      ...broken.map(
        (names) => `The fix changes addresses, and ${names} may use the same code and ${isBroken}. Mend that first.`,
      ),
      ...ofSources,
    ],
    obstacles: ofSources.length > 0 ? [...obstacles, 'computed-source'] : obstacles,
    assumptions: [
      ...ofFiles,
      ...assumptionsOnPartialCheckout(base, modules),
      ...(needsState ? assumptionsOnOuterModules(base, edited) : []),
    ],
  };
}

/** A caller that was not named gets no error of its own. */
function whereBroken(callers: readonly BrokenCaller[], { repository }: Workspace): string {
  const paths = new Set(callers.flatMap(({ problems }) => problems.flatMap(({ at }) => at?.source.path ?? [])));
  return paths.size > 0 ? ` (see ${someOf([...paths].map((path) => repository.disk.label(path)))})` : '';
}

function sourcesThatMayUse(
  modules: readonly Module[],
  proved: readonly Root[],
  base: Workspace,
  options: FixOptions,
): ComputedSource[] {
  const isUndeployed = (dir: string): boolean =>
    options.deployment === 'undeployed' && base.isAskedFor(dir) && isLeftBySince(dir, options);
  return base
    .computedSources()
    .filter(({ dir }) => !isUndeployed(dir))
    .filter((source) => modules.some((module) => mayUse(source, module, base)))
    .filter((source) => !proved.some((root) => root.dir === source.dir && !someNodeUnder(root.tree, isUnresolved)));
}

function isLeftBySince(dir: string, { affectedRoots }: FixOptions): boolean {
  return affectedRoots?.includes(dir) ?? true;
}

function labelsOf(sources: readonly ComputedSource[], { repository }: Workspace): string[] {
  return sources.map(({ dir }) => repository.disk.label(dir));
}

/** Why a fix that changes addresses is held for the callers that the proof could not follow. */
function holdsForComputedSources(doubtful: readonly ComputedSource[], base: Workspace, options: FixOptions): string[] {
  if (doubtful.length === 0) return [];
  const names = someOf(labelsOf(doubtful, base));
  const path = doubtful.every(({ dir }) => base.isAskedFor(dir)) ? '' : ' and that path';
  const otherwise = doubtful.every(({ dir }) => isLeftBySince(dir, options))
    ? ` Or add --undeployed${path} if nothing is deployed.`
    : '';
  return [
    `The fix changes addresses, and ${names} may use the same code through a source that tffix cannot follow. Write that source, and any include that leads to it, as a plain relative path, or start it with plain text such as git:: if it is remote.${otherwise}`,
  ];
}

/** The modules with an edited file, and those that lead to them. */
function modulesHolding(edited: readonly string[], roots: readonly Root[]): Module[] {
  const paths = new Set(edited);
  const verdicts = new Map<Module, boolean>();
  const found = new Set<Module>();
  const holds = ({ module, children }: ModuleNode): boolean => {
    const isEdited = verdicts.get(module) ?? module.files.some(({ source }) => paths.has(source.path));
    verdicts.set(module, isEdited);
    const leadsThere = [...children.values()].filter(holds).length > 0;
    if (isEdited || leadsThere) found.add(module);
    return isEdited || leadsThere;
  };
  for (const { tree } of roots) holds(tree);
  return [...found];
}

/** Only a source that names it is taken to use a folder that is deployed by itself. */
function mayUse(source: ComputedSource, module: Module, base: Workspace): boolean {
  if (module.dir === source.dir || !mayLeadTo(source, module.dir)) return false;
  return source.names.length > 0 || !base.hasOwnState(module.dir);
}

/** A call whose computed source `terraform init` has not recorded. */
function isUnresolved(node: ModuleNode): boolean {
  return node.origin === 'absent' && node.package === undefined;
}

/** Without git, callers are sought only under the folders of the run. */
function assumptionsOnOuterModules({ repository }: Workspace, edited: readonly string[]): string[] {
  const outer = edited.filter((path) => !isInside(repository.top, path));
  const names = someOf(outer.map((path) => repository.disk.label(dirname(path))));
  return outer.length > 0 ? [`no other root uses ${names}, which lies outside the folder that was searched`] : [];
}

/** A root that is not on disk, or is in another repository, may call any folder that is not deployed by itself. */
function assumptionsOnPartialCheckout(base: Workspace, modules: readonly Module[]): string[] {
  const { top, isGit, disk } = base.repository;
  const callable = modules.map(({ dir }) => dir).filter((dir) => !base.hasOwnState(dir));
  const names = (dirs: readonly string[]): string =>
    someOf(dirs.map((dir) => disk.label(dir).replace(/^\.$/, 'this folder')));
  const inSubmodules = callable.filter(isInSubmodule);
  return [
    ...(isGit && callable.length > 0 && isSparse(top)
      ? [`no root that this sparse checkout leaves out uses ${names(callable)}`]
      : []),
    ...(inSubmodules.length > 0
      ? [`no root out of sight uses ${names(inSubmodules)}, in a git submodule that gets a commit of its own`]
      : []),
  ];
}

/** The fix for each caller of a module asks about all the others. */
const verdictsOnOverrides = new WeakMap<Root, boolean>();

function hasOverrides(root: Root): boolean {
  let has = verdictsOnOverrides.get(root);
  if (has === undefined) {
    has = someNodeUnder(root.tree, ({ module }) => module.files.some(isOverride));
    verdictsOnOverrides.set(root, has);
  }
  return has;
}

function isOverride({ source: { path } }: HclFile): boolean {
  return path.includes('override.') && isOverrideFile(basename(path));
}

/** The proof is of the code with its override files, and whoever clones the repository lacks one that git ignores. */
function assumptionsOnPrivateOverrides(base: Workspace, modules: readonly Module[], needsState: boolean): string[] {
  const matters = ({ type, body }: Block): boolean =>
    type === 'terraform' ? needsState && body.blocks.some(isStateBlock) : type !== 'provider';
  const isPrivate = ({ source }: HclFile): boolean => base.isIgnored(source.path);
  const overrides = modules.flatMap(({ files }) => {
    const found = files.filter((file) => isOverride(file) && file.body.blocks.some(matters));
    return found.length === 0 || files.every(isPrivate) ? [] : found.filter(isPrivate);
  });
  const names = someOf(overrides.map(({ source }) => base.repository.disk.label(source.path)));
  return overrides.length > 0 ? [`the code is never deployed without ${names}, which git ignores`] : [];
}

/** A module that is fetched, or a file that is generated, comes back as it was, and leaves half of the fix behind. */
function assumptionsOnIgnoredFiles(base: Workspace, edited: readonly string[], proved: readonly Root[]): string[] {
  const isCommitted = ({ terragruntFile, tree }: Root): boolean =>
    terragruntFile
      ? !base.isIgnored(terragruntFile)
      : tree.module.files.some(({ source }) => !base.isIgnored(source.path));
  const ignored = edited.filter(
    (path) => base.isIgnored(path) && modulesHolding([path], proved.filter(isCommitted))[0],
  );
  const names = someOf(ignored.map((path) => base.repository.disk.label(path)));
  return ignored.length > 0 ? [`the edit to ${names}, which git ignores, reaches all who deploy it`] : [];
}

/** They may exclude an edited file, or say that a root is deployed or has other inputs. */
function assumptionsOnUnreadSettings({ repository }: Workspace, dirs: readonly string[]): string[] {
  const names = projectsAround(repository, dirs).map((dir) => repository.disk.label(join(dir, SETTINGS_FILE)));
  return names.length > 0 ? [`${someOf(names)}, which this run does not read, would allow it`] : [];
}

/** The proof is of the files that one engine reads. */
function assumptionsOnTwins({ repository: { disk } }: Workspace, edited: readonly string[]): string[] {
  return edited.flatMap((path) => {
    const name = basename(path);
    const twin = disk
      .configFiles(dirname(path))
      .find((file) => file.name !== name && terraformTwin(file.name) === name);
    return twin ? [`OpenTofu is not used, since it reads ${twin.name} in place of ${disk.label(path)}`] : [];
  });
}
