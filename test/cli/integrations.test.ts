import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseArguments } from '../../src/cli/arguments.ts';
import { repositoryOf } from '../support/repository.ts';

const read = (name) => parse(readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8'));

describe('the GitHub Action', () => {
  const { inputs, runs } = read('action.yml');

  /** Runs the last step with a tffix that prints its arguments and fails. */
  function step(given) {
    const dir = repositoryOf({
      'dist/tffix.js': 'console.log(JSON.stringify(process.argv.slice(2))); process.exitCode = 1;',
    });
    const { run, env } = runs.steps.at(-1);
    const values = Object.entries(env).map(([variable, expression]) => {
      const [, name] = /inputs\.([\w-]+)/.exec(expression);
      return [variable, given[name] ?? inputs[name].default ?? ''];
    });
    const { status, stdout } = spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', run], {
      cwd: dir,
      env: { PATH: process.env.PATH, GITHUB_ACTION_PATH: dir, ...Object.fromEntries(values) },
      encoding: 'utf8',
    });
    return { status, argv: JSON.parse(given.output ? readFileSync(join(dir, given.output), 'utf8') : stdout) };
  }

  it('puts no expression in a script', () => {
    expect(runs.steps.map(({ run }) => run).join()).not.toContain('${{');
  });

  it('annotates by default, and passes the exit status on', () => {
    expect(step({})).toEqual({ status: 1, argv: ['--format=github', '--'] });
  });

  it('hands each input over as it is', () => {
    const given = { paths: 'a b\n$HOME *\n\n-x\n', since: 'v1; x', shard: '1/2', 'fail-on': 'warning' };
    const { argv } = step({ ...given, format: 'sarif', output: 'a report', args: '--exclude\nold/*' });
    expect(parseArguments(argv, [], process.stdout)).toMatchObject({
      paths: ['a b', '$HOME *', '-x'],
      since: 'v1; x',
      shard: { index: 1, count: 2 },
      failOn: 'warning',
      format: 'sarif',
      exclude: ['old/*'],
    });
  });
});

describe('the pre-commit hook', () => {
  it('passes only files that the command takes', () => {
    const [{ files, exclude }] = read('.pre-commit-hooks.yaml');
    const taken = ['main.tf', 'a/b.tofu', 'a/b.tf.json', 'a/b.tfvars', 'a/terragrunt.hcl', 'root.hcl', '.tffix.hcl'];
    const others = ['README.md', 'a/.hidden.tf', 'a/b.hcl', '.terraform.lock.hcl', 'a/.terraform/modules/m/main.tf'];
    const passes = (name) => new RegExp(files).test(name) && !new RegExp(exclude).test(name);
    expect([...taken, ...others].filter(passes)).toEqual(taken);
  });
});
