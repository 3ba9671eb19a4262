import type { Environment } from './inputs.ts';

/** The first of these options that the environment adds to one of the engine's commands, as in "-var in TF_CLI_ARGS". */
export function addedArgument(
  env: Environment,
  commands: readonly string[],
  options: readonly string[],
): string | undefined {
  for (const name of ['TF_CLI_ARGS', ...commands.map((command) => `TF_CLI_ARGS_${command}`)]) {
    const given = [...(env[name] ?? '').matchAll(/(?:^|[\s"'])--?([a-z-]+)/g)].map(([, option]) => option);
    const found = options.find((option) => given.includes(option));
    if (found) return `-${found} in ${name}`;
  }
  return undefined;
}
