import { readFileSync } from 'node:fs';
import { createJiti } from 'jiti';
import { ConfigError, fail, systemReason } from '../../config/config-error.ts';
import { thrownProblem } from './thrown.ts';

/**
 * The default export of a TypeScript or JavaScript file. It gets `modules` by their names wherever it lies, and so
 * shares the running program's classes even where another copy of the package is installed.
 */
export async function loadDefaultExport(
  path: string,
  label: string,
  modules: Record<string, object>,
): Promise<unknown> {
  let source: string;
  try {
    source = readFileSync(path, 'utf8');
  } catch (error) {
    return fail(`Cannot read ${label}: ${systemReason(error)}`);
  }
  const jiti = createJiti(path, { fsCache: false, moduleCache: false, interopDefault: false, virtualModules: modules });
  try {
    // Left to itself, jiti hands plain JavaScript to Node, which knows nothing of `modules`.
    const loaded = await jiti.evalModule(source, { filename: path, async: true, forceTranspile: true });
    return (loaded as { default?: unknown } | undefined)?.default ?? loaded;
  } catch (error) {
    throw new ConfigError([thrownProblem(`Cannot load ${label}`, error)]);
  }
}
