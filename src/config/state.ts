import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt } from './config-error.ts';
import { shareOf } from './declared-states.ts';
import { hasRemoteState } from './deployment.ts';
import { realPathOf } from './disk.ts';
import type { Environment } from './inputs.ts';
import type { Root } from './model.ts';
import { canPull } from './pull-reach.ts';
import { localStateFiles, mayRead, readGivenFile, readInstances, readLocal } from './state-files.ts';
import { type State, StateError } from './state-format.ts';
import { isRelated } from './state-match.ts';
import { pullStates } from './state-pull.ts';
import { parseStateSpecs, type StateSpec } from './state-specs.ts';
import { problemsOfNamedStates, problemsOfOtherBackends } from './unread-states.ts';
import type { Workspace } from './workspace.ts';

export { type State, StateError, type StateInstance } from './state-format.ts';

export interface RootStates {
  readonly states: State[];
  /** With any of these, `states` may lack a deployment. */
  readonly problems: string[];
  /** Whether a `--state` speaks of this root. */
  readonly supplied: boolean;
}

interface StateOptions {
  readonly cwd: string;
  readonly readStdin: () => string | Buffer;
  readonly env: Environment;
}

/** Finds the states of each root, and reads or pulls one only when its root is asked about. */
export class StateSources {
  readonly #specs: readonly StateSpec[];
  readonly #options: StateOptions;
  readonly #byRoot = new Map<string, RootStates>();
  readonly #bySource = new Map<string, State | StateError>();
  /** By root, those that its local backend had. */
  readonly #localFiles = new Map<string, readonly string[]>();
  readonly #matches = new Map<State, string[]>();

  /** Throws a StateError for a value of `--state` that is malformed or names nothing. */
  constructor(specs: readonly string[], options: StateOptions) {
    this.#specs = parseStateSpecs(specs, options.cwd);
    this.#options = options;
  }

  /** The folders that stand before a `=`. */
  get namedRoots(): string[] {
    return this.#specs.flatMap(({ root }) => root ?? []);
  }

  statesOf(workspace: Workspace, root: Root): RootStates {
    const found = this.#byRoot.get(root.dir) ?? this.#gather(workspace, root);
    this.#byRoot.set(root.dir, found);
    if (!root.declared) return found;
    const share = shareOf(workspace, root, root.declared, found);
    const own = { ...found, states: [...share.states], problems: [...found.problems, ...share.problems] };
    for (const path of share.files) {
      collect(workspace, root, own, () => [this.#declared(path, workspace.repository.disk.label(path))]);
    }
    return own;
  }

  /** The state files of a root that have changed, or have come to be, since they were read. */
  outdatedFor(workspace: Workspace, root: Root): string[] {
    if (!this.#byRoot.has(root.dir)) return [];
    const earlier = this.#localFiles.get(root.dir);
    const added = earlier ? localStateFiles(workspace, root).filter(({ path }) => !earlier.includes(path)) : [];
    return [
      ...this.statesOf(workspace, root).states.flatMap(({ label, isOutdated }) => (isOutdated?.() ? label : [])),
      ...added.map(({ path }) => workspace.repository.disk.label(path)),
    ];
  }

  /** Those of a run that pulls none. A pull is slow, and kept for the fixes that need it. */
  atHand(workspace: Workspace, root: Root): readonly State[] {
    return this.#specs.some(({ source }) => source === 'pull') ? [] : this.statesOf(workspace, root).states;
  }

  #gather(workspace: Workspace, root: Root): RootStates {
    const states: State[] = [];
    const problems: string[] = [];
    const take = (read: () => State[]): boolean => collect(workspace, root, { states, problems }, read);
    const declarations = workspace.declarationsOf(root.dir);

    const own = this.#specs.filter((spec) => spec.root === root.dir);
    const bare = this.#specs.filter((spec) => spec.root === undefined);
    const usesFiles = !canPull(workspace, root) && declarations.some(({ stateFiles }) => stateFiles.length > 0);
    const pulls = (own.length > 0 || usesFiles ? own : bare).some(({ source }) => source === 'pull');
    if (pulls) take(() => this.#pull(workspace, root));
    const pulled = states.length;
    const given: string[] = [];
    for (const { root: named, source } of [...own, ...bare].filter((spec) => spec.source !== 'pull')) {
      if (take(() => (named ? [this.#given(source)] : this.#ifMeantFor(workspace, root, source)))) given.push(source);
    }
    const givenStates = states.slice(pulled);
    const readsLocal = !pulls && !hasRemoteState(workspace, root) && !declarations.some(({ isPulled }) => isPulled);
    if (readsLocal) {
      const givenPaths = given.map((source) => realPathOf(resolve(this.#options.cwd, source)));
      const files = localStateFiles(workspace, root);
      this.#localFiles.set(
        root.dir,
        files.map(({ path }) => path),
      );
      for (const { path, name } of files) {
        if (givenPaths.includes(realPathOf(path) ?? path)) continue;
        // Without a source given, a file that may not be read would be a deployment overlooked.
        if (given.length === 0 || mayRead(workspace, path)) take(() => [readLocal(workspace, path, name)]);
      }
    }
    if (pulls || (readsLocal && states.length > 0)) {
      const initialised = states.filter((state) => !givenStates.includes(state));
      problems.push(...problemsOfOtherBackends(workspace, root, initialised, givenStates));
    }
    if (pulls || states.length > 0) problems.push(...problemsOfNamedStates(workspace, root, states));
    return { states, problems, supplied: pulls || given.length > 0 };
  }

  #pull(workspace: Workspace, root: Root): State[] {
    const label = workspace.repository.disk.label(root.dir);
    if (!canPull(workspace, root)) {
      const advice = `Save the state with the tool that deploys it, and pass --state ${label}=FILE.`;
      throw new StateError(
        `Cannot pull the state of ${label}: its backend is set outside its configuration. ${advice}`,
      );
    }
    return pullStates(root, label, this.#options.env);
  }

  /** A source without a ROOT belongs to the only named root, or else to the only one that it matches. */
  #ifMeantFor(workspace: Workspace, root: Root, source: string): State[] {
    if (!workspace.named.includes(root.dir)) return [];
    const state = this.#given(source);
    if (workspace.named.length === 1) return [state];
    const matches = this.#matches.get(state) ?? matchingRoots(workspace, state);
    this.#matches.set(state, matches);
    if (matches.length > 0 && !matches.includes(root.dir)) return [];
    if (matches.length === 1) return [state];
    const fault = matches.length === 0 ? 'is unrelated to every root' : 'could belong to more than one root';
    throw new StateError(`${state.label} ${fault}. Say whose it is with --state ROOT=${source}.`);
  }

  #declared(path: string, label: string): State {
    if (realPathOf(path) && !statSync(path).isFile()) throw new StateError(`${label} is not a regular file.`);
    return this.#given(path, label);
  }

  #given(source: string, label = source): State {
    let state = this.#bySource.get(source);
    try {
      state ??= source === '-' ? this.#readStdin() : readGivenFile(resolve(this.#options.cwd, source), label);
    } catch (error) {
      if (!(error instanceof StateError)) throw error;
      state = error;
    }
    this.#bySource.set(source, state);
    if (state instanceof StateError) throw state;
    return state;
  }

  #readStdin(): State {
    const label = 'standard input';
    return { label, name: undefined, workspace: undefined, instances: readInstances(this.#options.readStdin, label) };
  }
}

/** Adds the states that `read` gives, or why they will not do. Whether there was either. */
function collect(
  workspace: Workspace,
  root: Root,
  { states, problems }: Pick<RootStates, 'states' | 'problems'>,
  read: () => State[],
): boolean {
  const label = workspace.repository.disk.label(root.dir);
  try {
    const found = read();
    for (const state of found) {
      if (isRelated(root, state)) states.push(state);
      else problems.push(`${state.label} is unrelated to ${label}: hardly any of its resources are declared there.`);
    }
    return found.length > 0;
  } catch (error) {
    if (!(error instanceof StateError)) throw error;
    problems.push(error.message);
    return true;
  }
}

/** A broken root cannot be ruled out, and a library is the last resort. */
function matchingRoots(workspace: Workspace, state: State): string[] {
  const candidates = workspace.named
    .map((dir) => ({ dir, root: attempt(() => workspace.root(dir)) }))
    .filter(({ root }) => !root || isRelated(root, state));
  const roots = candidates.filter(({ root }) => root?.kind !== 'library');
  return (roots.length > 0 ? roots : candidates).map(({ dir }) => dir);
}
