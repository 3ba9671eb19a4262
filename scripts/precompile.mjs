// Compiling takes half of a short run, and Node 20 keeps no compiled code for a module. It does take some for a script,
// so the core chunk becomes a script, and a module of its name loads that. Any other V8 ignores the compiled code.

import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transform } from 'esbuild';

const SAMPLES_PER_GROUP = 3;

const loaderOf = (names) => `import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');
const beside = (name) => new URL(name, import.meta.url);
let cachedData;
try {
  cachedData = readFileSync(beside('core.bin'));
} catch {}
const options = { filename: 'tffix/dist/core.cjs', cachedData };
export const coreScript = new Script(readFileSync(beside('core.cjs'), 'latin1'), options);
const core = {};
coreScript.runInThisContext()(core, require, import.meta.url, (name) => import(name));
export const { ${names.join(', ')} } = core.exports;
`;

/** `chunk` is the module that exports `runCommand`, and `names` are all its exports. */
export async function precompile(outdir, chunk, names) {
  const module = readFileSync(chunk, 'utf8').replaceAll(/\bimport\((?=")/g, 'importModule(');
  const { code } = await transform(module, {
    format: 'cjs',
    define: { 'import.meta.url': 'moduleUrl' },
    target: 'node20.19',
  });
  if (/[^\0-\x7f]/.test(code)) throw new Error('The core holds text that is not ASCII, and it is read as Latin-1');
  writeFileSync(
    join(outdir, 'core.cjs'),
    `(function (module, require, moduleUrl, importModule) {'use strict';\n${code}})`,
  );
  writeFileSync(chunk, loaderOf(names));

  const { coreScript, runCommand } = await import(pathToFileURL(resolve(chunk)));
  await rehearse(runCommand);
  writeFileSync(join(outdir, 'core.bin'), coreScript.createCachedData());
}

/** Only the functions that have run are compiled, so it checks a few fixtures of each kind. */
async function rehearse(runCommand) {
  const inputs = readdirSync('fixtures').flatMap((group) =>
    readdirSync(join('fixtures', group))
      .map((name) => join('fixtures', group, name, 'input'))
      .filter(existsSync)
      .slice(0, SAMPLES_PER_GROUP),
  );
  const copy = mkdtempSync(join(tmpdir(), 'tffix-build-'));
  try {
    const silent = { write() {} };
    for (const [position, input] of ['examples/eks', ...inputs].entries()) {
      const dir = join(copy, String(position));
      cpSync(input, dir, { recursive: true });
      const host = { cwd: () => dir, env: {}, stdout: silent, stderr: silent };
      await runCommand([], host);
      if (position === 0) await runCommand(['--format', 'json'], host);
    }
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
