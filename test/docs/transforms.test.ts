import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { tffix } from '../cli/harness.ts';
import { repositoryOf } from '../support/repository.ts';
import { blocksOf, read, samplesIn, sectionOf } from './pages.ts';

/** The files of the example under a heading. A comment that is a path starts a file, and the first is main.tf. */
function exampleIn(page, heading) {
  const [code] = samplesIn(sectionOf(page, heading), 'hcl');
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

describe.for(BUILT_IN_TRANSFORMS.map(({ name }) => name))('the page of %s', (name) => {
  const page = `docs/transforms/${name}.md`;

  test('is what explain prints', async () => {
    expect(await tffix('.', ['explain', name])).toEqual({ status: 0, stdout: read(page), stderr: '' });
  });

  test('has the parts that every such page has', () => {
    const parts = ['## Before', '## After', '## Why it is safe', '## When it is held'];
    expect(
      read(page)
        .split('\n')
        .filter((line) => parts.includes(line)),
    ).toEqual(parts);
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

test('explain --help lists them too, and is no error', async () => {
  expect(await tffix('.', ['explain', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('pin-keys'),
  });
});
