import { hiddenAssignment, shellCommand } from '../report/shell.ts';
import type { SessionRequest } from './request.ts';

const SWITCHES = ['deployed', 'undeployed', 'unsafe', 'preventive', 'vendor'] as const;
const VALUED = ['transform', 'option', 'only', 'skip', 'state', 'engine', 'schema', 'exclude', 'since'] as const;

/** The command that repeats a run as a write. What `added` says of the deployment replaces what the run said. */
export function rerunCommand(request: SessionRequest, added: readonly string[]): string {
  const isReplaced = (name: string): boolean =>
    added.includes(`--${name}`) || (name === 'deployed' && added.includes('--undeployed'));
  const addedStates = added.filter((_, index) => added[index - 1] === '--state');
  return shellCommand([
    'tffix',
    '--write',
    ...(request.verify ? ['--verify'] : []),
    ...SWITCHES.filter((name) => request[name] && !isReplaced(name)).map((name) => `--${name}`),
    ...VALUED.flatMap((name) =>
      [request[name] ?? []]
        .flat()
        .filter((value) => name !== 'state' || !addedStates.includes(value))
        .flatMap((value) => [`--${name}`, value]),
    ),
    ...(request.shard ? ['--shard', `${request.shard.index}/${request.shard.count}`] : []),
    ...(request.baseline === false ? ['--no-baseline'] : request.baseline ? ['--baseline', request.baseline] : []),
    ...request.vars.flatMap((option) =>
      option.kind === 'var' ? ['--var', hiddenAssignment(option.name)] : ['--var-file', option.path],
    ),
    ...added,
    ...request.paths.map((path) => (path.startsWith('-') ? `./${path}` : path)),
  ]);
}
