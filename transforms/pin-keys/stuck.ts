/** The code has a form that cannot be re-keyed in the way that was tried. */
export class Stuck extends Error {}

export function unlessStuck<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Stuck) return undefined;
    throw error;
  }
}
