import { stripVTControlCharacters } from 'node:util';
import { onDemand } from '../on-demand.ts';
import { programOf } from './engine.ts';
import type { Environment } from './inputs.ts';
import type { Root } from './model.ts';
import { parseState, type State, StateError } from './state-format.ts';

const TIMEOUT_MINUTES = 5;

class EngineFailure extends StateError {}

/** Asks the root's engine for the state of each of its workspaces. The one that the user has selected stays selected. */
export function pullStates(root: Root, rootLabel: string, env: Environment): State[] {
  const program = programOf(root.engine);
  const { spawnSync } = onDemand('node:child_process');

  function run(args: string[], workspace?: string): string {
    const { error, status, stdout, stderr } = spawnSync(program, args, {
      cwd: root.dir,
      env: { ...env, CHECKPOINT_DISABLE: '1', TF_INPUT: '0', ...(workspace && { TF_WORKSPACE: workspace }) },
      stdio: ['ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 2 ** 29 - 2 ** 10,
      timeout: TIMEOUT_MINUTES * 60_000,
    });
    if (!error && status === 0) return stdout;
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === 'ENOENT')
      throw new StateError(`\`--state pull\` needs ${program} on the PATH. --engine names another engine.`);
    const reason = code === 'ETIMEDOUT' ? `no answer in ${TIMEOUT_MINUTES} minutes` : (code ?? firstError(stderr));
    const where = workspace === undefined ? rootLabel : `${rootLabel} (workspace ${workspace})`;
    throw new EngineFailure(`\`${[program, ...args].join(' ')}\` failed in ${where}: ${reason}`);
  }

  function listWorkspaces(): (string | undefined)[] {
    try {
      const lines = stripVTControlCharacters(run(['workspace', 'list'])).split('\n');
      const names = lines.flatMap((line) => /^[* ] (\S+)\s*$/.exec(line)?.[1] ?? []);
      return names.length > 0 ? names : [undefined];
    } catch (error) {
      if (error instanceof EngineFailure && /not support/i.test(error.message)) return [undefined];
      throw error;
    }
  }

  return listWorkspaces().map((listed) => {
    const workspace = listed ?? 'default';
    const label = `the state of ${rootLabel} (workspace ${workspace})`;
    const text = run(['state', 'pull'], listed);
    // The engine prints nothing for a workspace that was never applied.
    return { label, name: workspace, workspace, instances: text.trim() === '' ? [] : parseState(text, label) };
  });
}

function firstError(stderr: string): string {
  const lines = stripVTControlCharacters(stderr)
    .split('\n')
    .map((line) => line.replace(/^[\u2502\u2577\u2575]/, '').trim())
    .filter((line) => line !== '');
  return lines.find((line) => line.startsWith('Error: '))?.slice('Error: '.length) ?? lines[0] ?? 'it gave no reason';
}
