import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { decodeWords, linesByLabel } from '../../src/catalog/encoding.ts';
import { computed, optional, optionalComputed, schemaText } from './schemas.ts';

const script = fileURLToPath(new URL('../../scripts/generate-catalog.mjs', import.meta.url));

function generate(...texts) {
  const folder = mkdtempSync(join(tmpdir(), 'tffix-catalog-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = texts.map((text, index) => {
    const file = join(folder, `major-${index}.json`);
    writeFileSync(file, text);
    return file;
  });
  return { folder, ...spawnSync(process.execPath, [script, '--out', folder, ...files], { encoding: 'utf8' }) };
}

test('keeps what the majors of a provider agree on', () => {
  const common = {
    id: optionalComputed(),
    note: optional(),
    secret: { ...optional(), sensitive: true },
    zones: computed(['map', ['set', 'number']]),
  };
  const { folder } = generate(
    schemaText({ acme_widget: { attributes: { ...common, size: optional(), port: computed('number') } } }),
    schemaText({ acme_widget: { attributes: { ...common, size: computed(), port: computed(), url: computed() } } }),
  );
  const text = readFileSync(join(folder, 'acme.txt'), 'utf8');
  expect(linesByLabel(text).get('data.acme_widget')).toBeUndefined();
  expect(Object.fromEntries(decodeWords(linesByLabel(text).get('acme_widget')))).toEqual({
    id: { whenUnset: 'computed', type: 'string' },
    port: { whenUnset: 'computed' },
    secret: { whenUnset: 'known', type: 'string', sensitive: true },
    size: { whenUnset: 'unlisted', type: 'string' },
    url: { whenUnset: 'computed', type: 'string' },
    zones: { whenUnset: 'computed', type: 'map(set(number))' },
  });
}, 30_000);

test('names a bad input and writes nothing', () => {
  const { folder, status, stderr } = generate(schemaText({ acme_widget: {} }), '{}');
  expect(status).toBe(2);
  expect(stderr).toContain('major-1.json: expected the output of');
  expect(readdirSync(folder)).not.toContain('acme.txt');
}, 30_000);
