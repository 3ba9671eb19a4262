#!/usr/bin/env node
import { onDemand } from '../on-demand.ts';
import { runCommand } from './command.ts';
import { tuneForLongRun } from './runtime.ts';

// An `import` of it would load the promise and stream halves too.
const { readFileSync } = onDemand('node:fs');

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (code === 'EPIPE') return;
    if (stream === process.stdout) process.stderr.write(`error: Cannot write the report: ${message}\n`);
    process.once('exit', () => {
      process.exitCode = 2;
    });
  });
}

function giveUp(): void {
  process.stderr.write(
    'error: The run stopped early. It waited for a promise, such as that of a transform, in vain.\n',
  );
  process.exitCode = 2;
}

process.once('beforeExit', giveUp);
void runCommand(process.argv.slice(2), {
  cwd: () => process.cwd(),
  env: process.env,
  stdout: process.stdout,
  stderr: process.stderr,
  readStdin: () => readFileSync(0),
  onLongRun: tuneForLongRun,
  terminal: () => {
    const { stdin, stdout } = process;
    return stdin.isTTY && stdout.isTTY ? { stdin, stdout } : undefined;
  },
}).then((status) => {
  process.off('beforeExit', giveUp);
  process.exitCode = status;
});
