/**
 * Thrown where Terraform reports an error, and caught by `try` and `can`. It is no Error, because
 * real modules fail thousands of `try` arguments and capturing a stack for each would dominate a run.
 */
export class Invalid {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

/** The result, or undefined where Terraform reports an error. */
export function attempt<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Invalid) return undefined;
    throw error;
  }
}
