import type { Problem } from '../config/model.ts';

export const TOO_LARGE = 'the configuration is too large to evaluate';

/** The root cannot be evaluated at all. */
export class EvaluationError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** Turns the runtime's own limits, on the stack and on the length of a value, into an EvaluationError. */
export function withinStack<T>(compute: () => T): T {
  try {
    return compute();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new EvaluationError({
      message: TOO_LARGE,
      detail: 'Its values nest too deeply, or grow too long.',
    });
  }
}
