import type { Span } from '../hcl/ast.ts';
import type { Problem } from './model.ts';

/** A fault in what the user gave tffix. It stops the roots that need the faulty part, and no others. */
export class ConfigError extends Error {
  override readonly name = 'ConfigError';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map((problem) => problem.message).join('\n'));
    this.problems = problems;
  }
}

export function fail(message: string, detail?: string, at?: Span): never {
  throw new ConfigError([{ message, detail, at }]);
}

/** Runs `action`, and adds the problems of a ConfigError to `problems` in place of throwing it. */
export function attempt<T>(action: () => T, problems: Problem[] = []): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    for (const problem of error.problems) problems.push(problem);
    return undefined;
  }
}

export function throwIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new ConfigError([...new Set(problems)]);
}

const SYSTEM_REASONS: Record<string, string> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'it exists',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a loop of links',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'it does not exist',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
};

/** Why a call to the operating system failed, in words. */
export function systemReason(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return SYSTEM_REASONS[code] ?? message;
}
