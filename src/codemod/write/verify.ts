import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { addedArgument } from '../../config/added-arguments.ts';
import { attempt, fail } from '../../config/config-error.ts';
import { realPathOf } from '../../config/disk.ts';
import { programOf } from '../../config/engine.ts';
import type { Problem, Root } from '../../config/model.ts';
import { isNamedAfter } from '../../config/var-files.ts';
import { positionOf } from '../../hcl/position.ts';
import { someOf } from '../../wording.ts';
import type { Session } from '../session.ts';
import { type EnginePlan, planWithEngine } from './engine-plan.ts';
import { type EngineError, type EngineOptions, runEngine } from './engine-process.ts';
import { addedEffects } from './plan-harm.ts';

export interface VerifyOptions extends EngineOptions {
  /** With the fixes applied. */
  readonly session: Session;
  onPlan(message: string): void;
}

interface PlannedRoot {
  readonly root: Root;
  readonly plan: EnginePlan;
}

export interface Verdict {
  /** Whole sentences. */
  readonly confirmed: string[];
  readonly objections: Problem[];
}

/** Plans the roots before the write. Throws a ConfigError if the engine cannot judge one of them. */
export async function planBefore(dirs: readonly string[], options: VerifyOptions): Promise<PlannedRoot[]> {
  const label = (dir: string): string => nameOf(dir, options);
  const roots = dirs
    .map(
      (dir) =>
        attempt(() => selectedVariant(dir, options)) ?? fail(`--verify cannot plan ${label(dir)}: it cannot be read`),
    )
    .filter(({ kind }) => kind === 'root');
  if (roots.length === 0) fail('--verify has nothing to plan: the fixes touch only modules that no root calls');
  const narrowing = addedArgument(options.env, ['plan'], ['refresh-only', 'destroy', 'target', 'exclude']);
  if (narrowing) fail(`--verify needs a whole plan, and has ${narrowing}`, 'Unset it. No file was changed.');
  const planned: PlannedRoot[] = [];
  for (const root of roots) {
    const cannot = `--verify cannot plan ${label(root.dir)}`;
    if (root.terragruntFile)
      fail(`${cannot}: it is a Terragrunt unit`, 'Write without --verify, and plan with Terragrunt.');
    const program = programOf(root.engine);
    options.onPlan(`Planning ${label(root.dir)} with ${program}, before the fixes`);
    const plan = await planWithEngine(root, optionsFor(root, options));
    if (plan.errors.some(({ kind }) => kind === 'init' || kind === 'modules')) {
      fail(`${cannot}: it is not initialised`, `Run \`${program} init\` there first. No file was changed.`);
    }
    const other = plan.errors.find(({ kind }) => kind !== 'unknown');
    if (other) fail(`${cannot}: ${describe(other)}`, `\`${program} plan\` there tells more. No file was changed.`);
    planned.push({ root, plan });
  }
  return planned;
}

/** The variables of the command line are for the roots that it names. */
function optionsFor({ dir }: Root, options: VerifyOptions): VerifyOptions {
  return options.session.workspace.named.includes(dir) ? options : { ...options, vars: [] };
}

/** Only one environment can be planned: the one named after the selected workspace, or else the first. */
function selectedVariant(dir: string, { session: { workspace }, env }: VerifyOptions): Root {
  const marker = join(workspace.repository.dataDir(dir), 'environment');
  const name = env.TF_WORKSPACE || (workspace.source(marker)?.text.trim() ?? 'default');
  const root = workspace.root(
    dir,
    workspace.declarationsOf(dir).find(({ environment }) => environment === name),
  );
  const hasValues = Boolean(root.varFiles?.length) || workspace.givenFor(dir).assignments.length > 0;
  const own =
    hasValues || name === 'default' ? [] : workspace.varFilesUnder(dir).filter(({ isOptional }) => isOptional);
  const [only, another] = own.filter(({ path }) => isNamedAfter(path, name));
  return only && !another ? { ...root, varFiles: [join(dir, only.path)] } : root;
}

/** Plans the roots again after the write, up to the first that the engine objects to. */
export async function planAfter(planned: readonly PlannedRoot[], options: VerifyOptions): Promise<Verdict> {
  const confirmed: string[] = [];
  for (const { root, plan: before } of planned) {
    const [program, label] = [programOf(root.engine), nameOf(root.dir, options)];
    const subject = `the plan of ${label}`;
    options.onPlan(`Planning ${label} with ${program}, after the fixes`);
    const first = await planWithEngine(root, optionsFor(root, options));
    const needsGet = first.errors.some(({ kind }) => kind === 'modules');
    const after = needsGet ? await planWithNewModules(root, optionsFor(root, options)) : first;

    const unexpected = after.errors.find((error) => !isPredicted(error, root, options.session));
    const effects = addedEffects(before, after);
    if (unexpected || effects.length > 0) {
      const fault = unexpected ? `fails: ${describe(unexpected)}` : `would also ${someOf(effects)}`;
      const doubt =
        !unexpected && before.errors.length > 0
          ? ' The plan before the fixes stopped early, so this may be a change that was already pending.'
          : '';
      const objection = { message: `With the fixes, ${subject} ${fault}`, detail: `The files are restored.${doubt}` };
      return { confirmed: [], objections: [objection] };
    }
    const outcome =
      after.errors.length > 0
        ? 'stops only at the errors that remain, and up to there'
        : `${before.errors.length > 0 ? 'no longer fails' : 'still passes'}, and`;
    confirmed.push(`Verified: ${subject} ${outcome} would destroy, replace or change nothing more.`);
    if (needsGet) confirmed.push(`A module has a new source, so run \`${program} get\` before the next plan.`);
  }
  return { confirmed, objections: [] };
}

/** `get` deletes a module whose source has changed, which no undo could bring back. So it gets a data folder of its own. */
async function planWithNewModules(root: Root, options: VerifyOptions): Promise<EnginePlan> {
  const original = options.session.workspace.repository.dataDir(root.dir);
  const scratch = mkdtempSync(join(tmpdir(), 'tffix-verify-'));
  try {
    for (const name of existsSync(original) ? readdirSync(original) : []) {
      if (name !== 'modules') symlinkSync(join(original, name), join(scratch, name));
    }
    mkdirSync(join(scratch, 'modules'));
    const manifest = join('modules', 'modules.json');
    if (existsSync(join(original, manifest))) copyFileSync(join(original, manifest), join(scratch, manifest));
    const apart = { ...options, env: { ...options.env, TF_DATA_DIR: scratch } };
    const { failure } = await runEngine(root, ['get', '-no-color'], apart);
    return failure ? { errors: [failure], changes: [], changedOutputs: [] } : await planWithEngine(root, apart);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Whether an error is one that tffix itself says is left. */
function isPredicted({ kind, file = '', line }: EngineError, root: Root, session: Session): boolean {
  if (kind !== 'unknown') return false;
  const path = realPathOf(resolve(root.dir, file));
  return session
    .failures(root.dir)
    .some(({ at }) => at.source.path === path && positionOf(at.source, at.start).line === line);
}

function nameOf(dir: string, { session }: VerifyOptions): string {
  const label = session.workspace.repository.disk.label(dir);
  return label === '.' ? 'this root' : label;
}

function describe({ summary, file, line }: EngineError): string {
  return file === undefined ? summary : `${summary} (${file}:${line})`;
}
