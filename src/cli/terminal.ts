import { relative } from 'node:path';
import type { Environment } from '../config/inputs.ts';
import type { Problem } from '../config/model.ts';
import { printable, withoutWorkflowCommands } from '../report/printable.ts';
import { formatProblems } from '../report/problems.ts';
import { createStyle, type Screen } from '../report/screen.ts';
import { realCwd } from '../setup/request.ts';
import type { Host, Output } from './host.ts';

const WIDTH = { least: 60, unknown: 120 };

export function screenOf(output: Output, host: Host): Screen {
  let cwd: string | undefined;
  return {
    style: createStyle(wantsColour(output, host.env)),
    width: Math.max(WIDTH.least, output.columns || WIDTH.unknown),
    label(path: string): string {
      cwd ??= realCwd(host);
      return relative(cwd, path) || '.';
    },
  };
}

export function tellProblems(host: Host, severity: 'error' | 'warning', problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  host.stderr.write(withoutWorkflowCommands(formatProblems(problems, severity, screenOf(host.stderr, host))));
}

export function tell(host: Host, line: string): void {
  host.stderr.write(`${withoutWorkflowCommands(printable(line))}\n`);
}

export function wantsColour({ isTTY }: Output, env: Environment): boolean {
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR);
  return isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
}
