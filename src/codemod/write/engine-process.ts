import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { ConfigError } from '../../config/config-error.ts';
import { programOf } from '../../config/engine.ts';
import type { Environment } from '../../config/inputs.ts';
import type { Root } from '../../config/model.ts';
import type { VarOption } from '../../config/workspace.ts';

export interface EngineOptions {
  readonly env: Environment;
  /** With absolute paths. */
  readonly vars: readonly VarOption[];
  readonly interruption: AbortSignal;
}

export interface EngineError {
  readonly summary: string;
  /** `unknown` is the error that tffix is about. `modules` and `init` ask for `get` and `init`. */
  readonly kind: 'unknown' | 'modules' | 'init' | 'other';
  /** Relative to the root. */
  readonly file?: string;
  readonly line?: number;
}

export function runEngine(
  root: Root,
  args: readonly string[],
  { env, interruption }: EngineOptions,
): Promise<{ lines: string[]; failure: EngineError | undefined }> {
  const program = programOf(root.engine);
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: root.dir,
      env: { ...env, CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1', TF_INPUT: '0' },
      stdio: ['ignore', 'pipe', 'pipe'],
      signal: interruption,
    });
    const lines: string[] = [];
    let stderr = '';
    createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr += text;
    });
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      child.stdout.destroy();
      child.stderr.destroy();
      const problem =
        code === 'ENOENT'
          ? { message: `--verify needs ${program} on the PATH`, detail: 'Install it, or name the other with --engine.' }
          : {
              message: interruption.aborted ? '--verify was interrupted' : `Cannot run ${program}: ${message}`,
              detail: 'The files are as they were.',
            };
      reject(new ConfigError([problem]));
    });
    child.on('close', (status) => resolve({ lines, failure: status === 0 ? undefined : failureIn(stderr) }));
  });
}

function failureIn(stderr: string): EngineError {
  const text = stripVTControlCharacters(stderr);
  const summary = /Error: (.+)/.exec(text)?.[1] ?? (text.trim().split('\n')[0] || 'it gave no reason');
  return { summary, kind: errorKind(summary, text) };
}

export function errorKind(summary: string, detail: string): EngineError['kind'] {
  if (/^Invalid (for_each|count|enabled) argument/.test(summary) && /until\s+apply/.test(detail)) return 'unknown';
  if (/^Module (not installed|source has changed|version requirements have changed)/.test(summary)) return 'modules';
  return /\b(terraform|tofu)\s+init\b/.test(`${summary} ${detail}`) ? 'init' : 'other';
}
