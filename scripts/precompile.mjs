// Compiling takes half of a short run, and Node 20 keeps no compiled code for a module. It does take some for a script,
// so the core chunk becomes a script, and a module of its name loads that. Any other V8 ignores the compiled code.
// The command becomes CommonJS too, which spares it the start of Node's loader of modules.

import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { transform } from 'esbuild';

const LOADER = `const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');
let cachedData;
try {
  cachedData = readFileSync(__dirname + '/core.bin');
} catch {}
const script = new Script(readFileSync(__dirname + '/core.cjs', 'latin1'), { filename: 'tffix/dist/core.cjs', cachedData });
script.runInThisContext()(module, require, require('node:url').pathToFileURL(__filename).href, (name) => import(name));
module.exports.coreScript = script;
`;

const moduleExporting = (names) => `import { createRequire } from 'node:module';
export const { ${names.join(', ')} } = createRequire(import.meta.url)('./load-core.cjs');
`;

async function toCommonJs(module) {
  const options = { format: 'cjs', define: { 'import.meta.url': 'moduleUrl' }, target: 'node20.19' };
  return (await transform(module, options)).code;
}

/** `chunk` is the module that exports `runCommand`, and `names` are all its exports. */
export async function precompile(outdir, chunk, names) {
  const module = readFileSync(chunk, 'utf8').replaceAll(/\bimport\((?=")/g, 'importModule(');
  const code = await toCommonJs(module);
  if (/[^\0-\x7f]/.test(code)) throw new Error('The core holds text that is not ASCII, and it is read as Latin-1');
  writeFileSync(
    join(outdir, 'core.cjs'),
    `(function (module, require, moduleUrl, importModule) {'use strict';\n${code}})`,
  );
  writeFileSync(join(outdir, 'load-core.cjs'), LOADER);
  writeFileSync(chunk, moduleExporting(names));
  const command = readFileSync(join(outdir, 'tffix.js'), 'utf8').replaceAll(basename(chunk), 'load-core.cjs');
  writeFileSync(join(outdir, 'tffix.cjs'), await toCommonJs(command), { mode: 0o755 });

  const { coreScript, runCommand } = createRequire(import.meta.url)(resolve(outdir, 'load-core.cjs'));
  // V8 would note what its baseline compiler took up here, and compile all of that at its first call in every run.
  setFlagsFromString('--no-sparkplug');
  await rehearse(runCommand);
  setFlagsFromString('--sparkplug');
  writeFileSync(join(outdir, 'core.bin'), coreScript.createCachedData());
}

/** Only the functions that have run are compiled, so it checks the fixtures. */
async function rehearse(runCommand) {
  const inputs = readdirSync('fixtures').flatMap((group) =>
    readdirSync(join('fixtures', group))
      .map((name) => join('fixtures', group, name, 'input'))
      .filter(existsSync),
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
