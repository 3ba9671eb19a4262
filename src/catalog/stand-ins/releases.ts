import { satisfies } from '../../config/versions.ts';

/** For each major, the last patch release of each minor. */
const LAST_PATCHES: ReadonlyMap<number, string> = new Map([
  [18, '6 0 7 1 1 1 1 3 1 0 2 0 0 0 1 0 0 1 0 0 5 0 0 0 1 0 6 1 0 1 3 2'],
  [19, '4 1 0 1 3 1 0 0 0 0 3 0 0 1 0 4 0 4 0 1 0 0'],
  [20, '1 1 2 0 0 3 0 0 5 0 0 1 0 1 0 0 0 2 0 0 0 0 1 0 3 0 1 0 0 0 1 6 0 1 0 0 1 2'],
  [21, '9 5 0 2 0 0 1 0 0 0 1 0 0 0 0 1 1 1 0 0'],
]);

const newestByConstraint = new Map<string, string | undefined>();

export class Release {
  readonly #version: string;

  constructor(version: string) {
    this.#version = version;
  }

  since(first: string): boolean {
    return satisfies(this.#version, `>= ${first}`);
  }

  /** From `first` up to, and not including, `end`. */
  between(first: string, end: string): boolean {
    return this.since(first) && !this.since(end);
  }
}

/** The one that `terraform init` would choose. A release later than those listed counts if the constraint names it. */
export function newestRelease(constraint: string): string | undefined {
  if (!newestByConstraint.has(constraint)) newestByConstraint.set(constraint, findNewest(constraint));
  return newestByConstraint.get(constraint);
}

function findNewest(constraint: string): string | undefined {
  const listed = [...LAST_PATCHES].flatMap(([major, minors]) =>
    minors
      .split(' ')
      .flatMap((last, minor) => Array.from({ length: Number(last) + 1 }, (_, patch) => `${major}.${minor}.${patch}`)),
  );
  const named = [...constraint.matchAll(/(\d+)\.(\d+)(?:\.(\d+))?/g)]
    .filter(([, major]) => LAST_PATCHES.has(Number(major)))
    .map(([, major, minor, patch = '0']) => `${major}.${minor}.${patch}`);
  return [...named, ...listed].findLast((version) => satisfies(version, constraint));
}
