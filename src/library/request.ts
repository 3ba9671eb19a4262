import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { fail } from '../config/config-error.ts';
import { suggestionFor } from '../config/suggestion.ts';
import type { VarOption } from '../config/workspace.ts';
import { transformNamesIn } from '../setup/chosen-transforms.ts';
import type { Caller, SessionRequest } from '../setup/request.ts';
import type { CheckOptions, FixOptions } from './options.ts';

/** `check` takes those of `fix` too, so that one object can serve both. */
const OPTION_NAMES = Object.keys({
  cwd: true,
  paths: true,
  exclude: true,
  engine: true,
  schema: true,
  varFiles: true,
  vars: true,
  state: true,
  deployed: true,
  only: true,
  skip: true,
  unsafe: true,
  preventive: true,
  vendor: true,
  write: true,
  transform: true,
  transformOptions: true,
} satisfies Record<keyof FixOptions, true>);

export function requestOf(options: CheckOptions): SessionRequest {
  // A misspelt `exclude` or `deployed` would let `fix` write what it was meant to leave.
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (unknown !== undefined) fail(`Unknown option "${unknown}"`, suggestionFor(unknown, OPTION_NAMES));
  const { engine, schema, vars = {}, deployed, unsafe, preventive, vendor } = options;
  const varFiles = listOf(options.varFiles).map((path): VarOption => ({ kind: 'file', path }));
  return {
    paths: listOf(options.paths),
    vars: [...varFiles, ...Object.entries(vars).map(([name, value]) => variableOf(name, value))],
    exclude: listOf(options.exclude),
    engine,
    schema,
    only: transformNames(options.only),
    skip: transformNames(options.skip),
    state: listOf(options.state),
    deployed: Boolean(deployed),
    undeployed: !(deployed ?? true),
    unsafe: Boolean(unsafe),
    preventive: Boolean(preventive),
    vendor: Boolean(vendor),
  };
}

export function callerOf({ cwd = process.cwd() }: CheckOptions): Caller {
  return { cwd: () => cwd, env: process.env, readStdin: () => fail('The library reads no state from standard input') };
}

/** From JavaScript, a lone string may come for a list. */
function listOf(values: readonly string[] = []): string[] {
  return [values].flat();
}

/** From JavaScript, a number or a bool may come for a value. */
function variableOf(name: string, value: unknown): VarOption {
  if (name === '') fail('A variable in `vars` has no name');
  return { kind: 'var', name, text: String(value) };
}

/** An empty list chooses nothing, like a flag that is not given. */
function transformNames(lists: readonly string[] | undefined): string[] | undefined {
  const names = listOf(lists).flatMap((list) => transformNamesIn(list, BUILT_IN_TRANSFORMS));
  return names.length > 0 ? names : undefined;
}
