import { hiddenAssignment, shellCommand } from '../report/shell.ts';
import type { Arguments } from './arguments.ts';

const SWITCHES = ['deployed', 'undeployed', 'unsafe', 'preventive', 'vendor'] as const;
const VALUED = ['transform', 'option', 'only', 'skip', 'state', 'engine', 'schema', 'exclude', 'since'] as const;

/** The command that repeats a run as a write. What `added` says of the deployment replaces what the run said. */
export function rerunCommand(args: Arguments, added: readonly string[]): string {
  const isReplaced = (name: string): boolean =>
    added.includes(`--${name}`) || (name === 'deployed' && added.includes('--undeployed'));
  const addedStates = added.filter((_, index) => added[index - 1] === '--state');
  return shellCommand([
    'tffix',
    '--write',
    ...(args.verify ? ['--verify'] : []),
    ...SWITCHES.filter((name) => args[name] && !isReplaced(name)).map((name) => `--${name}`),
    ...VALUED.flatMap((name) =>
      [args[name] ?? []]
        .flat()
        .filter((value) => name !== 'state' || !addedStates.includes(value))
        .flatMap((value) => [`--${name}`, value]),
    ),
    ...(args.shard ? ['--shard', `${args.shard.index}/${args.shard.count}`] : []),
    ...args.vars.flatMap((option) =>
      option.kind === 'var' ? ['--var', hiddenAssignment(option.name)] : ['--var-file', option.path],
    ),
    ...added,
    ...args.paths.map((path) => (path.startsWith('-') ? `./${path}` : path)),
  ]);
}
