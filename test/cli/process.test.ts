import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, expect, it, vi } from 'vitest';
import { repositoryOf } from '../support/repository.ts';
import { FIXABLE, fakeEngine, KEYS_UNKNOWN, tffix, treeOf } from './harness.ts';

const BUILD = resolve(`.cache/process-test-${process.pid}`);
const COMMAND = `${BUILD}/tffix.cjs`;
const FILES = { 'a/main.tf': FIXABLE, 'b/main.tf': FIXABLE, 'c/main.tf': FIXABLE };

beforeAll(() => {
  execFileSync(process.execPath, ['scripts/build.mjs', BUILD]);
  return () => rmSync(BUILD, { recursive: true });
}, 120_000);

/** Runs a write that gets a signal when one of its three files is in place. */
function writeWithSignal(cwd, signal) {
  const preload = `import fs from 'node:fs';
    const rename = fs.renameSync;
    fs.renameSync = (...args) => { rename(...args); fs.renameSync = rename; process.kill(process.pid, '${signal}'); };`;
  const argv = ['--import', `data:text/javascript,${encodeURIComponent(preload)}`, COMMAND, '--write'];
  return spawnSync(process.execPath, argv, { cwd, encoding: 'utf8' });
}

async function fixedTree() {
  const dir = repositoryOf(FILES);
  await tffix(dir, ['--write']);
  return treeOf(dir);
}

it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('completes and reports a write before it gives way to %s', async (signal) => {
  const dir = repositoryOf(FILES);
  const result = writeWithSignal(dir, signal);
  expect(result.signal).toBe(signal);
  expect(result.stdout).toContain('Wrote 3 fixes');
  expect(treeOf(dir)).toEqual(await fixedTree());
});

it('warns of a write that was killed, and settles it in the next one', async () => {
  const dir = repositoryOf(FILES);
  expect(writeWithSignal(dir, 'SIGKILL').signal).toBe('SIGKILL');
  const torn = treeOf(dir);
  expect((await tffix(`${dir}/b`)).stderr).toContain('warning: A write was interrupted');
  expect(treeOf(dir)).toEqual(torn);
  const { stdout, stderr } = await tffix(dir, ['--write']);
  expect(stderr).toBe('warning: An earlier write was interrupted, and is now undone\n');
  expect(stdout).toContain('Wrote 3 fixes');
  expect(treeOf(dir)).toEqual(await fixedTree());
});

it('keeps a second write out during --verify, and restores the files on a signal', async () => {
  const dir = repositoryOf(FIXABLE);
  const before = treeOf(dir);
  const engine = fakeEngine([[KEYS_UNKNOWN], 'hang']);
  const child = spawn(process.execPath, [COMMAND, '--write', '--verify'], { cwd: dir, env: engine.env });
  const closed = once(child, 'close');
  try {
    await vi.waitUntil(() => engine.calls().length === 2, { timeout: 100_000 });
    expect(treeOf(dir)['main.tf']).not.toBe(before['main.tf']);
    expect((await tffix(dir, ['--write'])).stderr).toContain(`Another tffix (process ${child.pid})`);
  } finally {
    child.kill('SIGTERM');
  }
  expect(await closed).toEqual([null, 'SIGTERM']);
  expect(treeOf(dir)).toEqual(before);
});

it('is quiet when its reader has gone', async () => {
  const child = spawn(process.execPath, [COMMAND], { cwd: repositoryOf(FIXABLE) });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect({ stderr, status }).toEqual({ stderr: [], status: 1 });
});

it('starts from the code that the build compiled', () => {
  const script = "console.log(String(require('./load-core.cjs').coreScript.cachedDataRejected))";
  expect(execFileSync(process.execPath, ['-e', script], { cwd: BUILD, encoding: 'utf8' })).toBe('false\n');
});

it('gives the same report from its ES module', () => {
  const cwd = repositoryOf(FIXABLE);
  const [script, module] = [COMMAND, `${BUILD}/tffix.js`].map((command) => {
    const { status, stdout } = spawnSync(process.execPath, [command], { cwd, encoding: 'utf8' });
    return { status, stdout };
  });
  expect(script).toEqual({ status: 1, stdout: expect.stringContaining('1 fixable') });
  expect(module).toEqual(script);
});

it('fails where a transform never answers', () => {
  const cwd = repositoryOf({ 'main.tf': FIXABLE, 'silent.mjs': 'export default () => new Promise(() => {});\n' });
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, '-t', 'silent.mjs'], { cwd, encoding: 'utf8' });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^error: .*promise/s);
});
