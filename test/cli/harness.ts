import { chmodSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runCommand } from '../../src/cli/command.ts';
import { repositoryOf } from '../support/repository.ts';

/** hoist-conditions cures it. The failing `for_each` is on line 9. */
export const FIXABLE = `variable "enabled" {
  type    = bool
  default = false
}

resource "terraform_data" "seed" {}

resource "terraform_data" "each" {
  for_each = { for name in split(",", terraform_data.seed.id) : name => name if var.enabled }
}
`;

export const UNFIXABLE = `resource "terraform_data" "seed" {}

resource "terraform_data" "each" {
  count = length(split(",", terraform_data.seed.id))
}
`;

export const CLEAN = 'resource "terraform_data" "one" {\n  count = 1\n}\n';

/** Runs the command in this process. */
export async function tffix(cwd, argv = [], { env = {}, stdin = '', isTTY = false } = {}) {
  const printed = { stdout: '', stderr: '' };
  const stream = (name) => ({
    isTTY,
    write(text) {
      printed[name] += text;
    },
  });
  const readStdin = () => Buffer.from(stdin);
  const host = { cwd: () => cwd, env, stdout: stream('stdout'), stderr: stream('stderr'), readStdin };
  return { status: await runCommand(argv, host), ...printed };
}

/** Everything under a folder, hidden files and modes included. */
export function treeOf(dir) {
  const describe = (path) => {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return `-> ${readlinkSync(path)}`;
    return stats.isFile() ? `${stats.mode.toString(8)} ${readFileSync(path, 'latin1')}` : 'folder';
  };
  const names = readdirSync(dir, { recursive: true }).sort();
  return Object.fromEntries(names.map((name) => [name, describe(join(dir, name))]));
}

/** An engine that gives these answers in turn: lines of JSON, `{ stderr }` for a failure, or `hang`. */
export function fakeEngine(answers, program = 'terraform') {
  const dir = repositoryOf({
    calls: '',
    [program]: `#!${process.execPath}
const fs = require('node:fs');
const log = __dirname + '/calls';
const answer = ${JSON.stringify(answers)}[fs.readFileSync(log, 'utf8').split('\\n').length - 1];
const call = { args: process.argv.slice(2), cwd: process.cwd(), dataDir: process.env.TF_DATA_DIR };
fs.appendFileSync(log, JSON.stringify(call) + '\\n');
if (answer === 'hang') setTimeout(() => {}, 100_000);
else if (answer.stderr) { console.error(answer.stderr); process.exitCode = 1; }
else for (const line of answer) { console.log(JSON.stringify(line)); if (line.diagnostic) process.exitCode = 1; }
`,
  });
  chmodSync(join(dir, program), 0o755);
  const calls = () => readFileSync(join(dir, 'calls'), 'utf8').split('\n').slice(0, -1);
  return { env: { PATH: dir + delimiter }, calls: () => calls().map((line) => JSON.parse(line)) };
}

export const PASSES = { type: 'change_summary' };

export function engineError(summary, detail = '', filename = 'main.tf', line = 9) {
  return { diagnostic: { severity: 'error', summary, detail, range: { filename, start: { line } } } };
}

export const KEYS_UNKNOWN = engineError('Invalid for_each argument', 'cannot be determined until apply');
