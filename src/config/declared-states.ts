import { attempt } from './config-error.ts';
import { SETTINGS_FILE } from './file-names.ts';
import type { Declaration, Problem, Root } from './model.ts';
import type { State } from './state-format.ts';
import type { Workspace } from './workspace.ts';

/** What one environment of a root, or a root without environments, is to be judged by. */
export interface Share {
  /** Of those from the command line and the root's folder. */
  readonly states: readonly State[];
  /** The real paths of the files that `.tffix.hcl` adds. */
  readonly files: readonly string[];
  readonly problems: readonly string[];
}

/** A state belongs to the environment that has its name, and one from the command line replaces the declared ones. */
export function shareOf(
  workspace: Workspace,
  { dir }: Root,
  declared: Declaration,
  found: { readonly states: readonly State[]; readonly supplied: boolean },
): Share {
  const { disk } = workspace.repository;
  const { environment } = declared;
  const all = workspace.declarationsOf(dir);
  const pathsOf = ({ stateFiles }: Declaration, faults?: Problem[]): string[] =>
    stateFiles.flatMap((file) => attempt(() => workspace.declaredPath(dir, file), faults) ?? []);
  const ownerOf = ({ label, name }: State): Declaration | undefined =>
    all.find((each) => pathsOf(each).some((path) => disk.label(path) === label)) ??
    all.find((each) => each.environment === undefined || each.environment === name);

  const own = found.states.filter((state) => ownerOf(state) === declared);
  // A state of no environment is a deployment all the same. With the wrong values it mostly matches no keys, which holds the fix.
  const takesStrays = declared === (all.find(({ deployed }) => deployed !== false) ?? all[0]);
  const strays = takesStrays ? found.states.filter((state) => !ownerOf(state)) : [];
  const faults: Problem[] = [];
  const files = found.supplied && own.length > 0 ? [] : pathsOf(declared, faults);
  const problems = faults.map(({ message }) => `In ${SETTINGS_FILE}, ${message}, so only --state can name it.`);

  const othersHaveState = found.states.length > 0 || all.some(({ stateFiles }) => stateFiles.length > 0);
  const hasNone = own.length + declared.stateFiles.length === 0;
  if (environment !== undefined && declared.deployed !== false && hasNone && othersHaveState) {
    const advice = `Pass one that is named after it with --state, or set its state or \`deployed = false\` in ${SETTINGS_FILE}.`;
    problems.push(`The environment ${environment} of ${disk.label(dir)} has no state. ${advice}`);
  }
  return {
    states: [...own, ...strays],
    files: files.filter((path) => !own.some(({ label }) => label === disk.label(path))),
    problems,
  };
}
