import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { repositoryOf } from '../support/repository.ts';
import { engineError, FIXABLE, fakeEngine, KEYS_UNKNOWN, PASSES, tffix, treeOf, UNFIXABLE } from './harness.ts';

const change = (action, addr, previous) => ({
  type: 'planned_change',
  change: {
    action,
    resource: { addr, resource_type: addr.split('.')[0] },
    previous_resource: previous && { addr: previous },
  },
});
const output = (action) => ({ type: 'outputs', outputs: { url: { action } } });

async function verify(answers, { files = FIXABLE, argv = [], program } = {}) {
  const dir = repositoryOf(files);
  const before = JSON.stringify(treeOf(dir));
  const engine = fakeEngine(answers, program);
  const result = await tffix(dir, ['--write', '--verify', ...argv], { env: engine.env });
  return { ...result, dir, calls: engine.calls(), isChanged: JSON.stringify(treeOf(dir)) !== before };
}

it('plans before and after, with the variables that the root declares', async () => {
  const { status, stdout, dir, calls, isChanged } = await verify([[KEYS_UNKNOWN], [PASSES]], {
    files: { 'prod/main.tf': FIXABLE, 'x.tfvars': '' },
    argv: ['--engine', 'tofu', '--var', 'enabled=false', '--var', 'other=1', '--var-file', 'x.tfvars'],
    program: 'tofu',
  });
  expect({ status, isChanged }).toEqual({ status: 0, isChanged: true });
  expect(stdout).toContain('Verified: the plan of prod no longer fails');
  const args = ['plan', '-json', '-lock=false', '-input=false', '-var=enabled=false', `-var-file=${dir}/x.tfvars`];
  expect(calls).toEqual([1, 2].map(() => ({ args, cwd: join(dir, 'prod') })));
});

it.each([
  ['creates that a failing plan never reached', [KEYS_UNKNOWN], [change('create', 'a.b'), output('create'), PASSES]],
  ['moves', [PASSES], [change('move', 'a.c', 'a.b'), PASSES]],
  ['a pending update that moves', [change('update', 'a.b'), PASSES], [change('update', 'a.c', 'a.b'), PASSES]],
  ['a pending create under a new address', [change('create', 'a.b'), PASSES], [change('create', 'a.c'), PASSES]],
])('accepts %s', async (_, before, after) => {
  expect(await verify([before, after])).toMatchObject({ status: 0, isChanged: true });
});

it.each([
  ['fails: Invalid for_each argument (main.tf:9)', [KEYS_UNKNOWN], [KEYS_UNKNOWN]],
  ['fails: Cycle', [KEYS_UNKNOWN], [engineError('Cycle')]],
  ['fails: it printed no plan', [KEYS_UNKNOWN], []],
  ['would also delete a.b', [KEYS_UNKNOWN], [change('delete', 'a.b'), change('create', 'a.c'), PASSES]],
  ['would also replace a.b', [change('update', 'a.b'), PASSES], [change('replace', 'a.b'), PASSES]],
  ['would also create a.b', [PASSES], [change('create', 'a.b'), PASSES]],
  ['would also change the output url', [output('noop'), PASSES], [output('update'), PASSES]],
])('restores the files when the plan %s', async (message, before, after) => {
  const result = await verify([before, after]);
  expect(result).toMatchObject({ status: 1, isChanged: false, stdout: '' });
  expect(result.stderr).toContain(message);
});

it('keeps a fix when only a predicted error remains', async () => {
  const left = engineError('Invalid count argument', 'until apply', 'other.tf', 4);
  const files = { 'main.tf': FIXABLE, 'other.tf': UNFIXABLE.replaceAll('seed', 's').replace('each', 'e') };
  const result = await verify([[KEYS_UNKNOWN, left], [left]], { files });
  expect(result).toMatchObject({ status: 1, isChanged: true });
  expect(result.stdout).toContain('stops only at the errors that remain');
});

it.each([
  ['Run `terraform init` there first', [[engineError('Module not installed')]], 'terraform'],
  [
    'Run `terraform init` there first',
    [{ stderr: 'Error: Backend initialization required, please run "terraform init"' }],
    'terraform',
  ],
  ['No valid credential sources found', [[engineError('No valid credential sources found')]], 'terraform'],
  ['needs terraform on the PATH', [], 'tofu'],
])('writes nothing and says: %s', async (message, answers, program) => {
  const result = await verify(answers, { program });
  expect(result).toMatchObject({ status: 2, isChanged: false });
  expect(result.stderr).toContain(message);
});

it('gets a module with a new source into a data folder of its own', async () => {
  const { status, calls } = await verify([[KEYS_UNKNOWN], [engineError('Module source has changed')], [], [PASSES]]);
  expect(status).toBe(0);
  expect(calls.map(({ args }) => args[0])).toEqual(['plan', 'plan', 'get', 'plan']);
  expect(calls[2].dataDir).toContain('tffix-verify-');
  expect(existsSync(calls[2].dataDir)).toBe(false);
});

it('starts no engine without --verify', async () => {
  const engine = fakeEngine([]);
  expect((await tffix(repositoryOf(FIXABLE), ['--write'], { env: engine.env })).status).toBe(0);
  expect(engine.calls()).toEqual([]);
});

describe('--verify and what the environment adds', () => {
  it('refuses a plan that is not whole', async () => {
    const dir = repositoryOf(FIXABLE);
    const engine = fakeEngine([]);
    const { status, stderr } = await tffix(dir, ['--write', '--verify'], {
      env: { ...engine.env, TF_CLI_ARGS_plan: '-refresh-only' },
    });
    expect([status, engine.calls()]).toEqual([2, []]);
    expect(stderr).toContain('-refresh-only in TF_CLI_ARGS_plan');
  });

  it.for([
    ['two have its name', { 'eu/prod.tfvars': '', 'us/prod.tfvars': '' }, 'prod'],
    ["it is another root's", { 'boot/prod.tfvars': '', 'boot/main.tf': 'variable "x" {}\n' }, 'prod'],
    ['the workspace is the default', { 'templates/default.tfvars': '' }, 'default'],
  ])('guesses no var file where %s', async ([, files, name]) => {
    const engine = fakeEngine([[PASSES], [PASSES]]);
    await tffix(repositoryOf({ 'main.tf': FIXABLE, ...files }), ['--write', '--verify'], {
      env: { ...engine.env, TF_WORKSPACE: name },
    });
    expect(engine.calls().map(({ args }) => args.at(-1))).toEqual(['-input=false', '-input=false']);
  });

  it('plans a workspace with the var file of its name', async () => {
    const dir = repositoryOf({ 'main.tf': FIXABLE, 'envs/prod.tfvars': '', 'envs/dev.tfvars': '' });
    const engine = fakeEngine([[PASSES], [PASSES]]);
    await tffix(dir, ['--write', '--verify'], { env: { ...engine.env, TF_WORKSPACE: 'prod' } });
    expect(engine.calls().map(({ args }) => args.at(-1))).toEqual(Array(2).fill(`-var-file=${dir}/envs/prod.tfvars`));
  });
});
