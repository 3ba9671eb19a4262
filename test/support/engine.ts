import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { run } from '../../src/codemod/run.ts';
import { Session } from '../../src/codemod/session.ts';
import { StateSources } from '../../src/config/state.ts';
import { Workspace } from '../../src/config/workspace.ts';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { catalog, repositoryOf } from './repository.ts';

/** Runs the engine over some files, in memory. `changed` holds the files that `--write` would change. */
export const fix = (files, options) => fixIn(repositoryOf(files), options);

export function fixIn(cwd, { states = [], paths = [], open = {}, ...options } = {}) {
  const sources = new StateSources(states, { cwd, env: {}, readStdin: () => '' });
  const session = new Session(Workspace.open({ cwd, paths, env: {}, rootsWithState: sources.namedRoots, ...open }), {
    catalog,
    transforms: BUILT_IN_TRANSFORMS,
    states: sources,
    rerun: (args) => ['tffix', '--write', ...args].join(' '),
    ...options,
  });
  const result = run(session);
  const changed = result.workspace.changes().map(({ path, after }) => [relative(cwd, path), after]);
  return { ...result, changed: Object.fromEntries(changed) };
}

/** The engine's options for the `flags` of a fixture. */
export function optionsFor(flags = []) {
  const names = { type: 'string', multiple: true };
  const on = { type: 'boolean' };
  const options = { only: names, skip: names, unsafe: on, preventive: on, vendor: on, deployed: on, undeployed: on };
  const { only, skip, deployed, undeployed, ...switches } = parseArgs({ args: flags, options }).values;
  const lists = (given, name) => given?.some((list) => list.split(',').includes(name));
  return {
    ...switches,
    deployment: deployed ? 'deployed' : undeployed ? 'undeployed' : undefined,
    transforms: BUILT_IN_TRANSFORMS.filter(({ name }) => (!only || lists(only, name)) && !lists(skip, name)),
  };
}
