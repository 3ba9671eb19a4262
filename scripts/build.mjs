// One bundle starts several times faster than a tree of modules. Dependencies that not every run needs stay outside it.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { precompile } from './precompile.mjs';

const MAIN = resolve('src/cli/main.ts');
const CORE = resolve('src/cli/command.ts');

// esbuild makes a chunk for each set of entry points and dynamic imports that share a file, which would cut what every
// run loads into dozens. Where each of them first imports the core, the core is one chunk.
const wholeCore = {
  name: 'whole-core',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.tsx?$/ }, ({ kind, path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      const startsChunk = (kind === 'entry-point' || kind === 'dynamic-import') && file !== MAIN && file !== CORE;
      return startsChunk ? { path: relative('.', file), namespace: 'after-core' } : undefined;
    });
    onLoad({ filter: /./, namespace: 'after-core' }, ({ path }) => ({
      contents: `import ${JSON.stringify(CORE)}; export * from ${JSON.stringify(resolve(path))};`,
      resolveDir: resolve('.'),
    }));
  },
};

const require = createRequire(import.meta.url);
const COMMANDER = require.resolve('commander');

// Commander loads `child_process` for subcommands in other programs, and tffix has none.
const bundledCommander = {
  name: 'bundled-commander',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^commander$/ }, () => ({ path: COMMANDER }));
    onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      importer.startsWith(dirname(COMMANDER)) ? { path, namespace: 'on-demand' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
      contents: `exports.spawn = (...args) => require(${JSON.stringify(path)}).spawn(...args);`,
    }));
  },
};

const outdir = process.argv[2] ?? 'dist';
rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    tffix: MAIN,
    index: 'src/library/index.ts',
    transform: 'src/codemod/api.ts',
    testing: 'src/library/testing.ts',
  },
  outdir,
  plugins: [wholeCore, bundledCommander],
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  jsx: 'automatic',
  target: 'node20.19',
  metafile: true,
  logLevel: 'warning',
});
cpSync('src/catalog/generated', join(outdir, 'generated'), { recursive: true });
cpSync(join(dirname(COMMANDER), 'LICENSE'), join(outdir, 'commander-license.txt'));
const [core, { exports }] = Object.entries(metafile.outputs).find(([, { inputs }]) => 'src/cli/command.ts' in inputs);
await precompile(outdir, core, exports);

// A build into a folder of one's own is for running, and needs no declarations.
if (process.argv[2] === undefined) {
  const tsc = join(dirname(require.resolve('typescript/package.json')), 'bin', 'tsc');
  execFileSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
}
