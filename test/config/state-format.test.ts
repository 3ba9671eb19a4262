import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseState, StateError } from '../../src/config/state-format.ts';

// One deployment, as Terraform 1.15 prints it in both forms.
const [pulled, shown] = ['pull', 'show'].map((name) =>
  readFileSync(new URL(`states/${name}.json`, import.meta.url), 'utf8'),
);
const raw = (...instances) =>
  JSON.stringify({ version: 4, resources: [{ mode: 'managed', type: 'x', name: 'a', instances }] });

it('reads keys, module paths, plain values and sensitivity', () => {
  const [first, , secret, inner] = parseState(pulled, 'state');
  expect(first).toMatchObject({ module: [], mode: 'managed', type: 'terraform_data', name: 'a', key: 'q"]' });
  expect(first.attributes.input).toEqual({ list: [1, 2], name: 'q"]' });
  expect([secret.key, secret.attributes.triggers_replace, [...secret.sensitive]]).toEqual([0, 'plain', ['input']]);
  expect([inner.module, inner.key]).toEqual([[{ name: 'm', key: 'a.b["c"]\n${x}é' }], undefined]);
});

it.each([
  ['show -json', shown],
  ['a byte order mark', Buffer.from(`\uFEFF${pulled}`)],
  ['UTF-16', Buffer.from(`\uFEFF${shown}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${pulled}`, 'utf16le').swap16()],
])('reads the same from %s', (_, content) => {
  expect(parseState(content, 'state')).toEqual(parseState(pulled, 'state'));
});

it('skips deposed objects', () => {
  expect(parseState(raw({ index_key: 0, deposed: 'abc' }, { index_key: 1 }), 'state')).toMatchObject([{ key: 1 }]);
  const resources = [{ mode: 'managed', type: 'x', name: 'a', deposed_key: 'abc' }];
  expect(
    parseState(JSON.stringify({ format_version: '1.0', values: { root_module: { resources } } }), 'state'),
  ).toEqual([]);
});

it('leaves alone what only looks like a wrapped value', () => {
  const attributes = { setting: [{ type: 'string', value: 'x' }], tags: { type: 'web', value: 'x' } };
  expect(parseState(raw({ attributes }), 'state')[0].attributes).toEqual(attributes);
});

it.each(['{"format_version":"1.0"}', '{"version":4,"lineage":"x","resources":[]}'])(
  'takes %s as no resources',
  (text) => {
    expect(parseState(text, 'state')).toEqual([]);
  },
);

it.each([
  ['is empty', ' \n'],
  ['is truncated', '{"version":4,"password":"hunter2'],
  ['is not JSON', 'hunter2'],
  ['is encrypted', '{"serial":1,"lineage":"x","encrypted_data":"hunter2","encryption_version":"v0"}'],
  ['is a saved plan', 'PK\x03\x04hunter2'],
  ['is a plan', '{"format_version":"1.2","planned_values":{}}'],
  ['is not state', '{"format_version":"1.0","provider_schemas":{}}'],
  ['is not state', '["hunter2"]'],
  ['only records where', '{"version":3,"backend":{"type":"s3"}}'],
  ['is in version 3', '{"version":3,"modules":[]}'],
  ['is damaged', raw({ index_key: ['hunter2'] })],
  ['is damaged', '{"version":4,"resources":[{"module":"hunter2 !"}]}'],
])('says that a file %s, and does not quote it', (reason, text) => {
  expect(() => parseState(text, 'x.json')).toThrow(StateError);
  expect(() => parseState(text, 'x.json')).toThrow(new RegExp(`^x\\.json ${reason}(?!.*hunter2)`));
});
