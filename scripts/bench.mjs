// Times a check of a folder beside other tools that read the same files. It needs GNU time, and changes nothing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';

const READ_FILES = `
  const fs = require('node:fs');
  (function read(dir) {
    for (const entry of fs.readdirSync(dir, { withFileTypes: true })) {
      if (entry.isDirectory() && !entry.name.startsWith('.')) read(dir + '/' + entry.name);
      else if (entry.isFile() && entry.name.endsWith('.tf')) fs.readFileSync(dir + '/' + entry.name, 'utf8');
    }
  })('.');
`;
const NOT_FOUND = 127;

program
  .argument('<DIR>', 'the folder to check')
  .option('--runs <N>', 'run each tool N times, in turn, and take the medians', Number, 1)
  .option('--skip <TOOL...>', 'leave out terraform, tflint, read or node', [])
  .option('--tffix <FILE>', 'the build to time', fileURLToPath(new URL('../dist/tffix.cjs', import.meta.url)))
  .parse();
// npm runs a script in the package's folder.
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? '.', path);
const { runs, skip, tffix } = program.opts();
const dir = fromCaller(program.args[0]);
if (!Number.isInteger(runs) || runs < 1) program.error('error: --runs takes a whole number above 0');
if (!existsSync(dir)) program.error(`error: There is no folder ${dir}`);
if (!existsSync(fromCaller(tffix))) program.error(`error: There is no ${tffix}. Run \`npm run build\` first.`);

const TOOLS = [
  { name: 'tffix', label: 'tffix', command: [process.execPath, fromCaller(tffix), '.'] },
  { name: 'terraform', label: 'terraform fmt -check', command: ['terraform', 'fmt', '-check', '-recursive'] },
  { name: 'tflint', label: 'tflint --recursive', command: ['tflint', '--recursive'] },
  { name: 'read', label: 'reading the files', command: [process.execPath, '-e', READ_FILES] },
  { name: 'node', label: 'node -e 0', command: [process.execPath, '-e', '0'] },
].filter(({ name }) => name === 'tffix' || !skip.includes(name));

// Extra certificates triple the time that Node takes to start, and Terraform would ask for its newest version.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, CHECKPOINT_DISABLE: '1' };
const time = process.platform === 'linux' ? 'time' : 'gtime';

/** Undefined for a tool that is not installed. */
function measure(command) {
  const start = performance.now();
  const { error, status, stderr } = spawnSync(time, ['--format', '\n%U %S %M', ...command], {
    cwd: dir,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const wall = (performance.now() - start) / 1000;
  if (error) program.error(`error: Cannot run GNU time as "${time}": ${error.message}`);
  if (status === NOT_FOUND) return undefined;
  const [user, system, kilobytes] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { cpu: user + system, wall, megabytes: kilobytes / 1024, status };
}

const rounds = Array.from({ length: runs }, () => TOOLS.map(({ command }) => measure(command)));
const median = (tool, figure) => rounds.map((round) => round[tool][figure]).sort((a, b) => a - b)[runs >> 1];
const rounded = (number) => Number(number.toPrecision(3));

const rows = TOOLS.flatMap(({ name, label }, tool) => {
  if (!rounds[0][tool]) {
    console.warn(`${name} is not on the PATH, so it is left out.`);
    return [];
  }
  const row = {
    'CPU (s)': rounded(median(tool, 'cpu')),
    'wall (s)': rounded(median(tool, 'wall')),
    'peak (MB)': Math.round(median(tool, 'megabytes')),
    'exit status': rounds[0][tool].status,
    'tffix / this, CPU': rounded(median(0, 'cpu') / median(tool, 'cpu')),
    'tffix / this, wall': rounded(median(0, 'wall') / median(tool, 'wall')),
  };
  return [[label, row]];
});
console.table(Object.fromEntries(rows));
