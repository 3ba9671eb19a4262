import { join } from 'node:path';
import type { Root } from '../../src/codemod/api.ts';

const TEST_FILE = /\.(tf|tofu)test\.(hcl|json)$/;

/** A module's tests set its variables as a caller does, and are not rewritten. */
export function notesOnTests(variable: string, dir: string, { files }: Root): string[] {
  // A folder with a link to another has no listing, and its tests may still have one.
  const names = files.list(dir) ?? files.list(join(dir, 'tests'))?.map((name) => `tests/${name}`) ?? [];
  const mentions = (name: string): boolean =>
    new TextDecoder()
      .decode(files.read(join(dir, name)) ?? undefined)
      .split(/[^\p{L}\p{N}_-]+/u)
      .includes(variable);
  const tests = names.filter((name) => TEST_FILE.test(name) && !name.includes('.terraform/') && mentions(name));
  return tests.length > 0
    ? [`The module's tests are not rewritten. Give "${variable}" its new form in ${tests.join(', ')}.`]
    : [];
}
