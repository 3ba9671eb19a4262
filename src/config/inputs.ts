import type { Source } from '../hcl/ast.ts';
import { positionOf } from '../hcl/position.ts';
import { attempt, ConfigError, fail } from './config-error.ts';
import type { Disk } from './disk.ts';
import { isAutomaticVarFile, isVarFile } from './file-names.ts';
import type { FileView } from './file-view.ts';
import type { Input, Module, Problem, Root } from './model.ts';
import { parsed } from './parse.ts';
import type { Unit } from './terragrunt.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export type Assignments = readonly (readonly [name: string, value: Input])[];

type Inputs = Pick<Root, 'inputs' | 'opaqueInputs'>;

/** The var files that Terraform loads unasked, lowest precedence first. A later folder's file replaces its namesake. */
export function automaticVarFiles(view: FileView, dirs: readonly string[]): Source[] {
  const candidates = dirs.flatMap((dir) =>
    view
      .files(dir)
      .filter(({ name }) => isVarFile(name))
      .map((file) => ({ dir, file })),
  );
  const files = new Map(candidates.map((candidate) => [candidate.file.name, candidate]));
  const standardNames = ['terraform.tfvars', 'terraform.tfvars.json'];
  const automatic = [...files.keys()]
    .filter((name) => isAutomaticVarFile(name) && !standardNames.includes(name))
    .sort();
  // Terraform passes over a dangling link under these two names, and under no other.
  const standard = standardNames.filter((name) => files.get(name)?.file.kind === 'file');
  return [...standard, ...automatic].flatMap((name) => {
    const found = files.get(name);
    return found ? [view.open(found.dir, found.file)] : [];
  });
}

export function varFileAssignments(disk: Disk, source: Source): Assignments {
  const problems: Problem[] = [];
  const assignments = attempt(() => {
    const { body } = parsed(source, true);
    const [block] = body.blocks;
    if (block) fail(`Unexpected "${block.type}" block in a file of values`, undefined, block);
    return [...body.attributes].map(([name, { value }]) => [name, value] as const);
  }, problems);
  if (assignments) return assignments;
  // These lines hold secrets. A detail may quote them, and a report masks them only in a file that is named as a var file.
  throw new ConfigError(
    problems.map(({ message, at }) => {
      if (at && isVarFile(source.path)) return { message, at };
      const { line, column } = positionOf(source, at?.start ?? 0);
      return { message: `${disk.label(source.path)}:${line}:${column}: ${message}` };
    }),
  );
}

/** The values of a root's variables. `assignments` come from var files and the command line, and the last one wins. */
export function rootInputs(module: Module, unit: Unit | undefined, env: Environment, assignments: Assignments): Inputs {
  const inputs = new Map<string, Input>();
  const opaqueInputs = new Set<string>();
  for (const name of module.variables.keys()) {
    const text = env[`TF_VAR_${name}`];
    const input: Input | undefined = text === undefined ? unit?.inputs.get(name) : { kind: 'text', text };
    if (input && !unit?.passesVariables) inputs.set(name, input);
    else if (unit && (unit.hasHiddenInputs || unit.passesVariables || unit.inputs.has(name))) opaqueInputs.add(name);
  }
  return assign(module, { inputs, opaqueInputs }, assignments);
}

export function assign(module: Module, before: Inputs, assignments: Assignments): Inputs {
  const inputs = new Map(before.inputs);
  const opaqueInputs = new Set(before.opaqueInputs);
  for (const [name, value] of assignments) {
    if (module.variables.has(name)) inputs.set(name, value);
    opaqueInputs.delete(name);
  }
  return { inputs, opaqueInputs };
}
