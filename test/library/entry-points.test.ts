import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { repositoryOf } from '../support/repository.ts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

function tsc(cwd, ...args) {
  const { stdout, status } = spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...args], {
    cwd,
  });
  expect(stdout.toString()).toBe('');
  expect(status).toBe(0);
}

/** A project with the package's declarations installed, and nothing else. */
function projectWith(files) {
  const dir = repositoryOf({
    ...files,
    'package.json': '{ "type": "module" }',
    'node_modules/tffix/package.json': JSON.stringify(manifest),
  });
  tsc('.', '--project', 'tsconfig.build.json', '--outDir', join(dir, 'node_modules/tffix/dist/types'));
  return dir;
}

// A name may be added to these lists, and never leave them.
test.for([
  ['tffix', 'src/library/index.ts'],
  ['tffix/transform', 'src/codemod/api.ts'],
  ['tffix/testing', 'src/library/testing.ts'],
])('the names of %s', async ([entry, path]) => {
  const text = readFileSync(path, 'utf8');
  expect(text).not.toMatch(/export (type )?\*/);
  const lists = [...text.matchAll(/^export (?:type )?(?:\{([^}]*)\}|function (\w+))/gm)];
  const names = lists.flatMap(([, list, name]) => name ?? list.replace(/\btype /g, '').match(/\w+/g));
  expect(names).toEqual(expect.arrayContaining(Object.keys(await import(resolve(path)))));
  await expect(`${names.sort().join('\n')}\n`).toMatchFileSnapshot(`names/${entry.replace('/', '-')}.txt`);
});

test('the declarations serve the examples and the manual, and the built-in transforms too', () => {
  const blocks = ['custom-transforms', 'library']
    .flatMap((page) => [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```ts\n(import .*?)```/gs)])
    .map(([, code]) => code.replace("import { test } from 'vitest';", 'declare function test(a: string): void;'));
  const names = ['rename-tag', 'rename-tag.test'];
  const dir = projectWith(Object.fromEntries(blocks.map((code, index) => [`${names[index] ?? index}.ts`, code])));
  cpSync('examples/transforms', dir, { recursive: true, filter: (path) => !path.endsWith('fixtures') });
  const options = ['--noEmit', '--strict', '--allowImportingTsExtensions', '--target', 'es2023'];
  const ownFiles = readdirSync(dir).filter((name) => name.endsWith('.ts'));
  tsc(dir, ...options, '--module', 'nodenext', ...ownFiles);
  tsc(dir, ...options, '--module', 'esnext', '--moduleResolution', 'bundler', ...ownFiles);

  cpSync('transforms', join(dir, 'transforms'), { recursive: true });
  for (const name of readdirSync('transforms', { recursive: true }).filter((each) => each.endsWith('.ts'))) {
    const text = readFileSync(join('transforms', name), 'utf8');
    writeFileSync(join(dir, 'transforms', name), text.replace(/'[./]+src\/codemod\/api.ts'/g, "'tffix/transform'"));
  }
  const nodeTypes = ['--typeRoots', resolve('node_modules/@types'), '--types', 'node', '--skipLibCheck'];
  tsc(dir, ...options, '--module', 'nodenext', ...nodeTypes, 'transforms/index.ts');
});
