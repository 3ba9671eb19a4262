import { expect, it } from 'vitest';
import { splitSource } from '../../src/config/module-source.ts';

it.each([
  ['acme/thing/aws', 'acme/thing/aws', '', ''],
  ['acme/thing/aws//modules/x', 'acme/thing/aws', 'modules/x', ''],
  ['git::https://example.com/a.git//b/c?ref=v1', 'git::https://example.com/a.git', 'b/c', 'ref=v1'],
  ['git@example.com:a/b.git?ref=x//y', 'git@example.com:a/b.git', '', 'ref=x//y'],
  ['tfr:///acme/thing/aws?version=1.0.0', 'tfr:///acme/thing/aws', '', 'version=1.0.0'],
  ['../..//modules//x', '../..', 'modules/x', ''],
])('splits %s', (source, address, subdir, query) => {
  const parts = splitSource(source);
  expect(parts).toMatchObject({ address, subdir, query });
  expect(parts.location + (query && `?${query}`)).toBe(source);
});
