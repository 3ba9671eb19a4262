interface Version {
  /** As many as were written. */
  readonly numbers: readonly number[];
  readonly prerelease: string | undefined;
}

interface Bound {
  readonly operator: string;
  readonly version: Version;
}

/** Whether a version meets a constraint in Terraform's syntax. Nothing meets one that is malformed. */
export function satisfies(version: string, constraint: string): boolean {
  const parsed = parseVersion(version);
  return parsed !== undefined && (parseConstraint(constraint)?.every((bound) => meets(parsed, bound)) ?? false);
}

/** Whether some release of 1.`minor` meets the constraint. */
export function allowsMinor(minor: number, constraint: string): boolean {
  const bounds = parseConstraint(constraint);
  if (!bounds) return false;
  // If any patch release is allowed, the first one is, or one at or just after a bound.
  const patches = [0, ...bounds.flatMap(({ version }) => [version.numbers[2] ?? 0, (version.numbers[2] ?? 0) + 1])];
  return patches.some((patch) => {
    const release = { numbers: [1, minor, patch], prerelease: undefined };
    return bounds.every((bound) => meets(release, { ...bound, version: { ...bound.version, prerelease: undefined } }));
  });
}

function parseVersion(text: string): Version | undefined {
  const [, numbers, prerelease] = /^v?(\d+(?:\.\d+)*)(?:-([\w.-]+))?(?:\+[\w.-]+)?$/.exec(text.trim()) ?? [];
  return numbers === undefined ? undefined : { numbers: numbers.split('.').map(Number), prerelease };
}

function parseConstraint(text: string): Bound[] | undefined {
  const bounds: Bound[] = [];
  for (const part of text.trim() === '' ? [] : text.split(',')) {
    const operator = /^(~>|[<>!]=|[<>=])?/.exec(part.trim())?.[0] ?? '';
    const version = parseVersion(part.trim().slice(operator.length));
    if (!version) return undefined;
    bounds.push({ operator, version });
  }
  return bounds;
}

function meets(version: Version, { operator, version: bound }: Bound): boolean {
  const order = compare(version, bound);
  if (operator === '' || operator === '=') return order === 0;
  if (operator === '!=') return order !== 0;
  // A range takes in a prerelease only if it names one of the same release.
  if (version.prerelease && !(bound.prerelease && compareNumbers(version, bound) === 0)) return false;
  if (operator === '>') return order > 0;
  if (operator === '>=') return order >= 0;
  if (operator === '<') return order < 0;
  if (operator === '<=') return order <= 0;
  return order >= 0 && bound.numbers.slice(0, -1).every((number, index) => number === (version.numbers[index] ?? 0));
}

function compare(a: Version, b: Version): number {
  const order = compareNumbers(a, b);
  if (order !== 0 || a.prerelease === b.prerelease) return order;
  if (a.prerelease === undefined) return 1;
  if (b.prerelease === undefined) return -1;
  return a.prerelease.localeCompare(b.prerelease, 'en', { numeric: true });
}

function compareNumbers(a: Version, b: Version): number {
  for (let index = 0; index < Math.max(a.numbers.length, b.numbers.length); index++) {
    const difference = (a.numbers[index] ?? 0) - (b.numbers[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
