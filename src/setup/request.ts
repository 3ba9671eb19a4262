import { resolve } from 'node:path';
import { realPathOf } from '../config/disk.ts';
import type { Environment } from '../config/inputs.ts';
import type { VarOption } from '../config/workspace.ts';

/** What the command line or the library asks of a session. Each has the meaning of the flag of the same name. */
export interface SessionRequest {
  readonly paths: readonly string[];
  /** The later one wins. */
  readonly vars: readonly VarOption[];
  readonly exclude?: readonly string[];
  readonly engine?: string;
  readonly schema?: string;
  readonly only?: readonly string[];
  readonly skip?: readonly string[];
  readonly state?: readonly string[];
  readonly deployed?: boolean;
  readonly undeployed?: boolean;
  readonly unsafe?: boolean;
  readonly preventive?: boolean;
  readonly vendor?: boolean;
  // A session needs the rest only to print the command that repeats it.
  readonly verify?: boolean;
  readonly transform?: string;
  readonly option?: readonly string[];
  readonly since?: string;
  /** False for `--no-baseline`. */
  readonly baseline?: string | false;
  readonly shard?: { readonly index: number; readonly count: number };
}

/** The process that makes the request. */
export interface Caller {
  cwd(): string;
  readonly env: Environment;
  readStdin(): Buffer;
  /** Called once so much text is read or rewritten that the run will take a while. */
  readonly onLongRun?: () => void;
}

export function realCwd(caller: Caller): string {
  return realPathOf(caller.cwd()) ?? caller.cwd();
}

export function absoluteVars({ vars }: SessionRequest, caller: Caller): VarOption[] {
  return vars.map((each) => (each.kind === 'file' ? { ...each, path: resolve(realCwd(caller), each.path) } : each));
}
