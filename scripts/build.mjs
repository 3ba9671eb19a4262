// One bundle starts several times faster than a tree of modules. Dependencies stay outside it, so
// that each is loaded only by the runs that need it.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

const outdir = process.argv[2] ?? 'dist';
rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: {
    tffix: 'src/cli/main.ts',
    index: 'src/library/index.ts',
    transform: 'src/codemod/api.ts',
    testing: 'src/library/testing.ts',
  },
  outdir,
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  jsx: 'automatic',
  target: 'node20.19',
  logLevel: 'warning',
});

// A build into a folder of one's own is for running, and needs no declarations.
if (process.argv[2] === undefined) {
  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  execFileSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
}
