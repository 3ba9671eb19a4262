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

export interface PlannedChange {
  readonly action: string;
  readonly address: string;
  readonly previousAddress: string | undefined;
  readonly type: string;
}

/** With errors, the changes are only those that the engine got to. */
export interface EnginePlan {
  readonly errors: readonly EngineError[];
  readonly changes: readonly PlannedChange[];
  readonly changedOutputs: readonly string[];
}

/** The parts of a line of `plan -json` that are read. None of them holds a value. */
interface Message {
  readonly type?: string;
  readonly diagnostic?: {
    readonly severity: string;
    readonly summary: string;
    readonly detail?: string;
    readonly range?: { readonly filename: string; readonly start: { readonly line: number } };
  };
  readonly change?: {
    readonly action: string;
    readonly resource: { readonly addr: string; readonly resource_type: string };
    readonly previous_resource?: { readonly addr: string };
  };
  readonly outputs?: Readonly<Record<string, { readonly action?: string }>>;
}

export async function planWithEngine(root: Root, options: EngineOptions): Promise<EnginePlan> {
  const vars = options.vars.flatMap((option) => {
    if (option.kind === 'file') return [`-var-file=${option.path}`];
    // The engine refuses a value for a variable that this root lacks.
    return root.tree.module.variables.has(option.name) ? [`-var=${option.name}=${option.text}`] : [];
  });
  vars.unshift(...(root.varFiles ?? []).map((path) => `-var-file=${path}`));
  const { lines, failure } = await runEngine(root, ['plan', '-json', '-lock=false', '-input=false', ...vars], options);
  const messages = lines.flatMap(parseMessage);
  const errors = messages.flatMap(({ diagnostic }): EngineError[] => {
    if (diagnostic?.severity !== 'error') return [];
    const { summary, detail = '', range } = diagnostic;
    return [{ summary, kind: kindOf(summary, detail), file: range?.filename, line: range?.start.line }];
  });
  if (errors.length === 0 && (failure || !messages.some(({ type }) => type === 'change_summary'))) {
    errors.push(failure ?? { summary: 'it printed no plan', kind: 'other' });
  }
  const changes = messages.flatMap(({ type, change }) => (type === 'planned_change' && change ? [change] : []));
  return {
    errors,
    changes: changes.map(({ action, resource, previous_resource: previous }) => ({
      action,
      address: resource.addr,
      previousAddress: previous?.addr,
      type: resource.resource_type,
    })),
    changedOutputs: messages
      .flatMap(({ outputs = {} }) => Object.entries(outputs))
      .flatMap(([name, { action }]) => (action === 'noop' ? [] : [name])),
  };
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
  return { summary, kind: kindOf(summary, text) };
}

function kindOf(summary: string, detail: string): EngineError['kind'] {
  if (/^Invalid (for_each|count|enabled) argument/.test(summary) && /until\s+apply/.test(detail)) return 'unknown';
  if (/^Module (not installed|source has changed|version requirements have changed)/.test(summary)) return 'modules';
  return /\b(terraform|tofu)\s+init\b/.test(`${summary} ${detail}`) ? 'init' : 'other';
}

/** A wrapper around the engine may print lines of its own. */
function parseMessage(line: string): Message[] {
  try {
    return line.startsWith('{') ? [JSON.parse(line)] : [];
  } catch {
    return [];
  }
}
