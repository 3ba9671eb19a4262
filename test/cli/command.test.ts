import { execFileSync } from 'node:child_process';
import { chmodSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.ts';
import { runCommand } from '../../src/cli/command.ts';
import { rerunCommand } from '../../src/setup/rerun.ts';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { repositoryOf } from '../support/repository.ts';
import { CLEAN, FIXABLE, tffix, treeOf, UNFIXABLE } from './harness.ts';

const ESC = '\u001b';
const read = (...path) => readFileSync(join(...path), 'utf8');

describe('a check', () => {
  it('exits 0 on a clean root and 1 on a failing one, and changes nothing', async () => {
    expect(await tffix(repositoryOf(CLEAN))).toEqual({ status: 0, stdout: 'No errors in 1 root.\n', stderr: '' });
    const dir = repositoryOf(FIXABLE);
    const before = treeOf(dir);
    expect(await tffix(dir)).toMatchObject({ status: 1, stderr: '' });
    expect(treeOf(dir)).toEqual(before);
  });

  it('does the rest when a file is broken, and tells each problem once', async () => {
    const call = 'module "m" {\n  source = "../shared"\n}\n';
    const files = { 'a/main.tf': call, 'b/main.tf': call, 'shared/main.tf': 'locals {\n\tx = = 1\n}\n' };
    const dir = repositoryOf({ ...files, 'c/main.tf': FIXABLE });
    const { status, stdout, stderr } = await tffix(dir, ['--write']);
    expect(status).toBe(2);
    expect(stderr.match(/^error/gm)).toHaveLength(1);
    expect(stderr).toContain('  --> shared/main.tf:2:6\n   |\n 2 |     x = = 1\n   |         ^\n');
    expect(stdout).toContain('Wrote 1 fix to 1 file. No errors left in what could be checked.');
  });

  it('prints no value of a broken var file', async () => {
    const dir = repositoryOf({ 'main.tf': CLEAN, 'terraform.tfvars': 'password = "hunter2" oops\n' });
    const { stderr } = await tffix(dir);
    expect(stderr).toContain('terraform.tfvars');
    expect(stderr).not.toContain('hunter2');
  });

  it('lets the later of --var and --var-file win', async () => {
    const main = FIXABLE.replace(/for_each = .*/, 'count = var.enabled ? length(terraform_data.seed.id) : 0');
    const dir = repositoryOf({ 'main.tf': main, 'on.tfvars': 'enabled = true\n' });
    expect((await tffix(dir, ['--var', 'enabled=false', '--var-file', 'on.tfvars'])).status).toBe(1);
    expect((await tffix(dir, ['--var-file', 'on.tfvars', '--var', 'enabled=false'])).status).toBe(0);
  });

  it('follows --skip, --only and --exclude', async () => {
    const dir = repositoryOf({ 'a/main.tf': FIXABLE, 'b/main.tf': CLEAN });
    const fixOf = async (...argv) => JSON.parse((await tffix(dir, ['--format=json', ...argv])).stdout).findings[0].fix;
    expect(await fixOf('--only', 'pin-keys,hoist-conditions')).toMatchObject({ transform: 'hoist-conditions' });
    expect(await fixOf('--only', 'hoist-conditions', '--skip', 'hoist-conditions')).toBeNull();
    expect((await tffix(dir, ['--exclude', 'a'])).status).toBe(0);
  });

  it.each([
    [{ isTTY: true }, true],
    [{ isTTY: true, env: { NO_COLOR: '1' } }, false],
    [{ isTTY: true, env: { FORCE_COLOR: '0' } }, false],
    [{ env: { FORCE_COLOR: '1' } }, true],
    [{}, false],
  ])('with %j, uses colour: %s', async (host, isColoured) => {
    expect((await tffix(repositoryOf(FIXABLE), [], host)).stdout.includes(ESC)).toBe(isColoured);
  });
});

describe('the command line', () => {
  it.each([
    [['--wirte'], 'Did you mean --write?'],
    [['--only', 'hoist'], 'The transforms are '],
    [['--format', 'xml'], 'text, json'],
    [['--diff', '--write'], 'cannot be used with'],
    [['--deployed', '--undeployed'], 'cannot be used with'],
    [['--verify'], '--verify needs --write'],
    [['--var', 'hunter2'], '--var takes NAME=VALUE'],
    [['--engine', 'pulumi'], 'Unknown engine'],
    [['--state', 'missing.tfstate'], 'there is no such file'],
    [['--schema', 'main.tf'], 'Cannot use --schema main.tf'],
    [['--var-file', 'missing.tfvars'], 'missing.tfvars'],
    [['nowhere'], 'nowhere'],
  ])('refuses %j', async (argv, message) => {
    const { status, stdout, stderr } = await tffix(repositoryOf(CLEAN), argv);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/Internal error|hunter2/);
  });

  it('answers --help and --version', async () => {
    const { status, stdout } = await tffix('/', ['--help']);
    expect(status).toBe(0);
    for (const { name } of BUILT_IN_TRANSFORMS) expect(stdout).toContain(name);
    expect((await tffix('/', ['--version'])).stdout).toBe(`${JSON.parse(read('package.json')).version}\n`);
  });

  it('reports an internal error without a stack', async () => {
    let stderr = '';
    const stdout = { write: () => null.missing };
    const dir = repositoryOf(CLEAN);
    const host = { cwd: () => dir, env: {}, stdout, stderr: { write: (text) => (stderr += text) } };
    expect(await runCommand([], host)).toBe(2);
    expect(stderr).toMatch(/^error: Internal error: .*\n {2}This is a bug in tffix.*\n$/);
  });

  it('repeats a run with its own paths and flags, but no values', () => {
    const argv = ['--diff', '--state', 'pull', '--var', 'token=hunter2', '--exclude', '**/old', '--', "it's", '-x'];
    expect(rerunCommand(parseArguments(argv, [], process.stdout), ['--state', 'pull'])).toBe(
      String.raw`tffix --write --exclude '**/old' --var token=... --state pull 'it'\''s' ./-x`,
    );
  });
});

describe('--format json', () => {
  it('gives the findings, each with its cause from origin to failure', async () => {
    const dir = repositoryOf({ 'a/main.tf': FIXABLE, 'b/main.tf': UNFIXABLE });
    const { stdout } = await tffix(dir, ['--format', 'json', '--only', 'hoist-conditions']);
    expect(JSON.parse(stdout)).toMatchSnapshot();
  });

  it('gives what remains after a write, and the fixes written', async () => {
    const dir = repositoryOf({ 'a/main.tf': FIXABLE, 'b/main.tf': UNFIXABLE });
    const { status, stdout } = await tffix(dir, ['--format', 'json', '--write']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      findings: [{ root: 'b', fix: null }],
      fixes: [{ transform: 'hoist-conditions', status: 'safe', files: ['a/main.tf'], address_changes: [] }],
    });
  });
});

describe('--diff', () => {
  it.each([
    ['the top of a work tree', true, '.'],
    ['a folder in a work tree', true, 'envs'],
    ['a folder without git', false, 'envs'],
  ])('gives a patch that git applies in %s, with the same result as --write', async (_, isGit, folder) => {
    const files = { 'envs/a b/main.tf': FIXABLE.replaceAll('\n', '\r\n'), 'envs/é"/main.tf': FIXABLE.trimEnd() };
    const [patched, written] = [repositoryOf(files), repositoryOf(files)];
    if (isGit) execFileSync('git', ['init', '-q'], { cwd: patched });
    const { status, stdout, stderr } = await tffix(join(patched, folder), ['--diff'], { env: { FORCE_COLOR: '1' } });
    expect(status).toBe(1);
    expect(stderr).toContain('The patch holds 2 fixes to 2 files.');
    execFileSync('git', ['apply'], { cwd: join(patched, folder), input: stdout, stdio: 'pipe' });
    expect((await tffix(written, ['--write'])).status).toBe(0);
    expect(treeOf(join(patched, 'envs'))).toEqual(treeOf(join(written, 'envs')));
  });

  it('says where to apply a patch that reaches outside the working directory', async () => {
    const dir = repositoryOf({ 'prod/main.tf': 'module "m" {\n  source = "../m"\n}\n', 'm/main.tf': FIXABLE });
    const { stdout, stderr } = await tffix(join(dir, 'prod'), ['--diff']);
    expect(stdout).toContain('+++ b/m/main.tf');
    expect(stderr).toContain('Apply it in ..\n');
  });
});

describe('--write', () => {
  it('writes through a link once, and then has nothing to do', async () => {
    const dir = repositoryOf({ 'a/main.tf': FIXABLE, 'b/other.tf': '' });
    symlinkSync('../a/main.tf', join(dir, 'b/main.tf'));
    const { status, stdout } = await tffix(dir, ['--write']);
    expect(status).toBe(0);
    expect(stdout).toContain('Wrote 1 fix to 1 file. No errors left');
    expect(treeOf(dir)['b/main.tf']).toBe('-> ../a/main.tf');
    expect((await tffix(dir, ['--write'])).stdout).toMatch(/^Nothing was written. No errors/);
  });

  it('writes nothing if one file is read-only', async () => {
    const dir = repositoryOf({ 'a/main.tf': FIXABLE, 'b/main.tf': FIXABLE });
    chmodSync(join(dir, 'b/main.tf'), 0o444);
    const before = treeOf(dir);
    const stderr = 'error: Cannot write b/main.tf: it is read-only\n  No file was changed.\n';
    expect(await tffix(dir, ['--write'])).toEqual({ status: 2, stdout: '', stderr });
    expect(treeOf(dir)).toEqual(before);
  });

  it('leaves the other name of a hard link alone, and says so', async () => {
    const dir = repositoryOf(FIXABLE);
    linkSync(join(dir, 'main.tf'), join(dir, 'copy.txt'));
    expect((await tffix(dir, ['--write'])).stderr).toContain('warning: main.tf was a hard link');
    expect(read(dir, 'copy.txt')).toBe(FIXABLE);
    expect(read(dir, 'main.tf')).not.toBe(FIXABLE);
  });
});
