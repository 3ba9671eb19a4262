// The `tffix/testing` entry point. A name that is here stays for ever.

import { deepStrictEqual } from 'node:assert';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FileTransform } from '../codemod/custom/file-transform.ts';
import type { Transform } from '../codemod/transform.ts';
import { fix } from './operations.ts';

type Files = Record<string, string>;

/**
 * Declares a test, with the runner's `test`, for each folder in `fixtures`. A fixture holds `input/`, the files that
 * change in `output/`, and perhaps an `options.json`. With UPDATE_FIXTURES=1 the test writes `output/`.
 */
export function testFixtures(
  test: (name: string, body: () => Promise<void>) => unknown,
  transform: FileTransform | Transform,
  fixtures: string | { readonly href: string },
): void {
  const folder = typeof fixtures === 'string' ? fixtures : fileURLToPath(fixtures.href);
  const names = readdirSync(folder).filter((name) => statSync(join(folder, name)).isDirectory());
  if (names.length === 0) throw new Error(`There is no fixture in ${folder}`);
  for (const name of names.sort()) test(name, () => testFixture(transform, join(folder, name)));
}

async function testFixture(transform: FileTransform | Transform, dir: string): Promise<void> {
  const [input, output, optionsFile] = [join(dir, 'input'), join(dir, 'output'), join(dir, 'options.json')];
  if (!existsSync(input)) throw new Error(`The fixture ${dir} has no folder "input"`);
  const transformOptions = existsSync(optionsFile) ? JSON.parse(readFileSync(optionsFile, 'utf8')) : {};
  // A copy, so that the repository around the fixture plays no part.
  const cwd = mkdtempSync(join(tmpdir(), 'tffix-fixture-'));
  const changedFiles = async (): Promise<Files> => {
    const { changes, problems } = await fix({ cwd, transform, transformOptions, deployed: true });
    const texts = problems.map(({ message, detail = '' }) => `${message}\n${detail}`);
    if (texts.length > 0) throw new Error(texts.join('\n'));
    return Object.fromEntries(changes.map(({ file, after }) => [file, after]));
  };
  try {
    cpSync(input, cwd, { recursive: true, dereference: true });
    const changed = await changedFiles();
    if (process.env.UPDATE_FIXTURES) {
      rmSync(output, { recursive: true, force: true });
      writeFiles(output, changed);
    }
    deepStrictEqual(changed, readFiles(output), `The changed files are not those in ${output}`);
    writeFiles(cwd, changed);
    deepStrictEqual(await changedFiles(), {}, 'A second run changes the files again');
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

function readFiles(dir: string): Files {
  const names = existsSync(dir) ? readdirSync(dir, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => statSync(join(dir, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(dir, name), 'utf8')]));
}

function writeFiles(dir: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    rmSync(join(dir, name), { force: true });
    writeFileSync(join(dir, name), text);
  }
}
