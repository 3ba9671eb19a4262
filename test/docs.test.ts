import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { textOf } from '../src/hcl/edits.ts';
import { parseFile } from '../src/hcl/parser.ts';
import { BUILT_IN_TRANSFORMS } from '../transforms/index.ts';
import { tffix } from './cli/harness.ts';
import { repositoryOf } from './support/repository.ts';

const read = (path) => readFileSync(path, 'utf8');
const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((path) => `docs/${path}`)].filter((path) =>
  path.endsWith('.md'),
);

/** The files of the example under a heading. A comment that is a path starts a file, and the first is main.tf. */
function exampleIn(page, heading) {
  const [, code] = new RegExp(`## ${heading}\\n\\n\`\`\`hcl\\n([^]*?)\`\`\``).exec(page);
  const parts = `# main.tf\n${code}`.split(/^# (\S+\.tf)\n/m).slice(1);
  return Object.fromEntries(
    parts.flatMap((path, index) => (index % 2 ? [] : [[path, `${parts[index + 1].trim()}\n`]])),
  );
}

function withManifest(files) {
  const Modules = Object.keys(files).flatMap((path) => {
    const Key = /^\.terraform\/modules\/(\w+)/.exec(path)?.[1];
    return Key ? [{ Key, Source: `example/${Key}/aws`, Version: '1.0.0', Dir: dirname(path) }] : [];
  });
  return { ...files, '.terraform/modules/modules.json': JSON.stringify({ Modules }) };
}

const blocksOf = (text) => parseFile({ path: 'main.tf', text }).body.blocks.map(textOf);

describe.for(BUILT_IN_TRANSFORMS.map(({ name }) => name))('the page of %s', (name) => {
  const page = read(`docs/transforms/${name}.md`);

  test('is what explain prints', async () => {
    expect(await tffix('.', ['explain', name])).toEqual({ status: 0, stdout: page, stderr: '' });
  });

  test('shows each block that the transform changes, as it writes it', async () => {
    const before = exampleIn(page, 'Before');
    const dir = repositoryOf(withManifest(before));
    const { status, stdout } = await tffix(dir, ['--write', '--vendor', '--format', 'json']);
    expect(status).toBe(0);
    const { fixes } = JSON.parse(stdout);
    expect(fixes.map(({ transform }) => transform)).toEqual([name]);

    const unchanged = new Set(Object.values(before).flatMap(blocksOf));
    const written = fixes[0].files
      .filter((path) => path.endsWith('.tf'))
      .map((path) => [path, blocksOf(read(join(dir, path))).filter((block) => !unchanged.has(block))]);
    const shown = Object.entries(exampleIn(page, 'After')).map(([path, text]) => [path, blocksOf(text)]);
    expect(Object.fromEntries(written)).toEqual(Object.fromEntries(shown));
  });
});

test('explain lists the transforms for a name that is none of them', async () => {
  const { status, stderr } = await tffix('.', ['explain', '../README']);
  expect(status).toBe(2);
  expect(stderr).toContain('hoist-conditions');
});

test.for(PAGES)('the links of %s lead to files and headings', (path) => {
  const anchorsOf = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const prose = read(path).replace(/```[\s\S]*?```|`[^`\n]*`/g, '');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, target, anchor]) => {
    const file = target ? join(dirname(path), target) : path;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
