import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../dist/tffix.cjs', import.meta.url));
const env = { ...process.env, CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1', TF_INPUT: '0', NO_COLOR: '1' };

export const hasTerraform = spawnSync('terraform', ['version'], { env }).status === 0;

export const hasTerragrunt = hasTerraform && spawnSync('terragrunt', ['--version'], { env }).status === 0;

/** A folder of providers, laid out as a filesystem mirror. Tests never download one. */
export const providerMirror = process.env.TFFIX_TEST_PROVIDERS;

/** Runs the built command. */
export function tffix(cwd, ...args) {
  return spawnSync(process.execPath, [COMMAND, ...args], { cwd, env, encoding: 'utf8' });
}

/** Throws unless it succeeds. */
function run(program, cwd, args, settings = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env: { ...env, ...settings }, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

export const terraform = (cwd, ...args) => run('terraform', cwd, args);

export const terragrunt = (cwd, ...args) =>
  run('terragrunt', cwd, args, { TG_TF_PATH: 'terraform', TG_NON_INTERACTIVE: 'true', TG_TF_FORWARD_STDOUT: 'true' });

export function apply(cwd, ...args) {
  terraform(cwd, 'apply', '-auto-approve', ...args);
}

/** Deploys a configuration that cannot be planned in one go. */
export function applyInStages(cwd, stages, ...args) {
  for (const targets of [...stages, []]) apply(cwd, ...args, ...targets.map((target) => `-target=${target}`));
}

/** `failures` are the places of the errors, and `actions` the distinct things that it would do to resources and outputs. */
export function plan(cwd, ...args) {
  const { stdout } = spawnSync('terraform', ['plan', '-json', '-lock=false', ...args], { cwd, env, encoding: 'utf8' });
  const messages = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const errors = messages.flatMap(({ diagnostic }) => (diagnostic?.severity === 'error' ? [diagnostic] : []));
  const changes = messages.flatMap(({ type, change, outputs }) =>
    type === 'planned_change' ? [change] : Object.values(outputs ?? {}),
  );
  return {
    failures: errors.map(({ range, summary }) =>
      range ? `${range.filename}:${range.start.line}:${range.start.column}` : summary,
    ),
    actions: [...new Set(changes.map(({ action }) => action))].filter(
      (action) => action !== 'noop' && action !== 'read',
    ),
  };
}

export function countInstances(cwd) {
  const { resources } = JSON.parse(readFileSync(join(cwd, 'terraform.tfstate'), 'utf8'));
  return resources.flatMap(({ instances }) => instances).length;
}
