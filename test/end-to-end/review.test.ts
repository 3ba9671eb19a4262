import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { engineError, FIXABLE, fakeEngine, KEYS_UNKNOWN, treeOf } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';
import { callersOfOneModule } from '../support/shared-module.ts';
import { startInTerminal } from '../tui/pseudo-terminal.mjs';

const COMMAND = resolve('dist/tffix.cjs');
const FILES = { 'a/main.tf': FIXABLE, 'b/main.tf': FIXABLE };
const RESTORED = '\x1b[?7h\x1b[?25h\x1b[?1049l';

const piped = (cwd, ...argv) => spawnSync(process.execPath, argv, { cwd, encoding: 'utf8' });

/** Each step is a text to wait for, and the keys to type then. */
async function review(cwd, steps, { args = [], env = {} } = {}) {
  const terminal = startInTerminal([process.execPath, COMMAND, '-i', ...args], { cwd, env: { NO_COLOR: '1', ...env } });
  onTestFinished(terminal.close);
  for (const [text, keys] of steps) {
    await terminal.sees(text);
    terminal.type(keys);
  }
  const status = await terminal.status;
  expect(terminal.output()).toContain(RESTORED);
  return { status, report: terminal.output().split(RESTORED).at(-1) };
}

test('accepting everything writes the bytes of --write, even where CI is set', async () => {
  const [reviewed, written] = [repositoryOf(FILES), repositoryOf(FILES)];
  const steps = [
    ['· a/main.tf', 'y'],
    ['· b/main.tf', 'y'],
    ['No fix is left', 'q'],
    ['Write 2 fixes to 2 files?', 'y'],
  ];
  const { status, report } = await review(reviewed, steps, { env: { CI: 'true' } });
  expect(piped(written, COMMAND, '--write').status).toBe(0);
  expect(treeOf(reviewed)).toEqual(treeOf(written));
  expect(report).toContain('Wrote 2 fixes to 2 files. No errors left');
  expect(status).toBe(0);
});

test('a skipped fix stays unwritten, and its error counts', async () => {
  const dir = repositoryOf(FILES);
  const { status, report } = await review(dir, [
    ['· a/main.tf', 'n'],
    ['· b/main.tf', 'yq'],
    ['Write 1 fix', 'y'],
  ]);
  expect(readFileSync(join(dir, 'a/main.tf'), 'utf8')).toBe(FIXABLE);
  expect(readFileSync(join(dir, 'b/main.tf'), 'utf8')).not.toBe(FIXABLE);
  expect(report).toContain('1 fixable');
  expect(status).toBe(1);
});

test.each([
  ['n', false],
  ['y', true],
])('after %s to a fix that changes addresses, a warning of that is %s', async (key, warns) => {
  const { report } = await review(repositoryOf(callersOfOneModule(1)), [
    ['pin-keys', key],
    ['No fix is left', 'qy'],
  ]);
  expect(report).toContain(warns ? 'Wrote 1 fix' : 'Nothing was written');
  expect(report.includes('warning: Nothing shows')).toBe(warns);
});

test.each([
  ['Ctrl-C', '\x03', 130],
  ['discarding', 'qd', 1],
])('%s writes nothing', async (_, keys, expected) => {
  const dir = repositoryOf(FILES);
  const before = treeOf(dir);
  const { status, report } = await review(dir, [
    ['· a/main.tf', 'y'],
    ['· b/main.tf', keys],
  ]);
  expect(treeOf(dir)).toEqual(before);
  expect(report).toContain('Nothing was written.');
  expect(status).toBe(expected);
});

test('the editor has the keyboard, and both its edit and the accepted fix are written', async () => {
  const dir = repositoryOf({ 'main.tf': FIXABLE, 'edit.sh': 'echo "editing $1"; read note; echo "# $note" >> "$2"' });
  const steps = [
    ['· main.tf', 'y'],
    ['No fix is left', 'e'],
    ['editing +9', 'by hand\r'],
    ['still accepted', '\rq'],
    ['Write 1 fix', 'y'],
  ];
  const { status } = await review(dir, steps, { env: { EDITOR: 'sh edit.sh' } });
  expect(readFileSync(join(dir, 'main.tf'), 'utf8')).toMatch(/var\.enabled \?[\s\S]*# by hand\n$/);
  expect(status).toBe(0);
});

test('a signal restores the terminal', async () => {
  const command = ['sh', '-c', 'echo "pid $$;"; exec "$0" "$1" -i', process.execPath, COMMAND];
  const terminal = startInTerminal(command, { cwd: repositoryOf(FIXABLE) });
  onTestFinished(terminal.close);
  await terminal.sees('accept');
  process.kill(Number(/pid (\d+);/.exec(terminal.output())[1]), 'SIGTERM');
  expect(await terminal.status).toBe(143);
  expect(terminal.output()).toContain(RESTORED);
});

test('--verify undoes a write that the engine objects to', async () => {
  const dir = repositoryOf(FIXABLE);
  const { env } = fakeEngine([[KEYS_UNKNOWN], [engineError('Cycle')]]);
  const steps = [
    ['· main.tf', 'yq'],
    ['Write 1 fix', 'y'],
  ];
  const { status, report } = await review(dir, steps, {
    args: ['--verify'],
    env: { PATH: env.PATH + process.env.PATH },
  });
  expect(readFileSync(join(dir, 'main.tf'), 'utf8')).toBe(FIXABLE);
  expect(report).toContain('Cycle');
  expect(status).toBe(1);
});

test('without a terminal it points to --diff', () => {
  const { status, stdout, stderr } = piped(repositoryOf(FIXABLE), COMMAND, '-i');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('--diff');
});

test('a run without -i loads neither Ink nor React', () => {
  const probe = `import { createRequire } from 'node:module';
    const { cache } = createRequire(${JSON.stringify(COMMAND)});
    process.on('exit', () => console.error(Object.keys(cache).join('\\n')));`;
  const preload = `data:text/javascript,${encodeURIComponent(probe)}`;
  const { stderr } = piped(repositoryOf(FIXABLE), '--import', preload, COMMAND);
  expect(stderr).toContain('load-core.cjs');
  expect(stderr).not.toContain('node_modules/react');
});
