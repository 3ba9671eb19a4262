import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

export const project = fileURLToPath(new URL('../..', import.meta.url));

/** The exports of some files under src, which the package does not publish. */
export async function loadSources(bundle, names) {
  const outfile = join(project, `.cache/fuzz/${bundle}.mjs`);
  const stdin = { contents: names.map((name) => `export * from './src/${name}.ts';`).join(''), resolveDir: project };
  await build({ stdin, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  cpSync(join(project, 'src/catalog/generated'), join(project, '.cache/fuzz/generated'), { recursive: true });
  return import(pathToFileURL(outfile).href);
}

export function seededRandom(seed) {
  let draws = 0;
  return () => createHash('md5').update(`${seed}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
