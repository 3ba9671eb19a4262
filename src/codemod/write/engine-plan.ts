import type { Root } from '../../config/model.ts';
import type { VarOption } from '../../config/workspace.ts';
import { type EngineError, type EngineOptions, errorKind, runEngine } from './engine-process.ts';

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
  const declared = (root.varFiles ?? []).map((path): VarOption => ({ kind: 'file', path }));
  const vars = [...declared, ...options.vars].flatMap((option) => {
    if (option.kind === 'file') return [`-var-file=${option.path}`];
    // The engine refuses a value for a variable that this root lacks.
    return root.tree.module.variables.has(option.name) ? [`-var=${option.name}=${option.text}`] : [];
  });
  const { lines, failure } = await runEngine(root, ['plan', '-json', '-lock=false', '-input=false', ...vars], options);
  const messages = lines.flatMap(parseMessage);
  const errors = messages.flatMap(({ diagnostic }): EngineError[] => {
    if (diagnostic?.severity !== 'error') return [];
    const { summary, detail = '', range } = diagnostic;
    return [{ summary, kind: errorKind(summary, detail), file: range?.filename, line: range?.start.line }];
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

/** A wrapper around the engine may print lines of its own. */
function parseMessage(line: string): Message[] {
  try {
    return line.startsWith('{') ? [JSON.parse(line)] : [];
  } catch {
    return [];
  }
}
