import { ConfigError } from '../config/config-error.ts';
import type { Problem } from '../config/model.ts';
import { EvaluationError, withinStack } from '../plan/evaluation-error.ts';
import { Invalid } from '../plan/values/invalid.ts';

/** The result, or what is wrong with the configuration if that stops it. */
export function orProblems<T extends object>(compute: () => T): T | { readonly problems: readonly Problem[] } {
  try {
    return withinStack(compute);
  } catch (error) {
    if (error instanceof ConfigError) return { problems: error.problems };
    if (error instanceof EvaluationError) return { problems: [error.problem] };
    if (error instanceof Invalid) return { problems: [{ message: error.message }] };
    throw error;
  }
}
