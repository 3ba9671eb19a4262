import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { smallText } from '../../src/config/small-text.ts';
import { sandbox, THING } from './sandbox.ts';

const ROOM = 2 ** 18;

it.each([
  ['nothing', ''],
  ['a byte order mark and CRLF', '\uFEFFa\r\n'],
  ['a replacement character', 'é\uFFFD😀'],
  ['invalid UTF-8', Buffer.from('caf\xe9\n', 'latin1')],
  ['half a character at its end', Buffer.from('😀').subarray(0, 2)],
  ['as much as fits', 'a'.repeat(ROOM - 1)],
])('reads a file that holds %s as Node does, with nothing left of the file before', (_, content) => {
  const { at } = sandbox({ before: '😀'.repeat(10), file: content });
  smallText(at('before'));
  expect(smallText(at('file'))).toBe(readFileSync(at('file'), 'utf8'));
});

it('passes over a large file, a folder and a missing file', () => {
  const { at } = sandbox({ full: 'a'.repeat(ROOM), wide: 'é'.repeat(ROOM / 2 + 1), 'folder/a': '' });
  for (const name of ['full', 'wide', 'folder', 'missing']) expect(smallText(at(name))).toBeUndefined();
});

it('a large file is still loaded whole', () => {
  const text = `# ${'é'.repeat(ROOM)}\n${THING}`;
  expect(sandbox({ 'main.tf': text }).root().tree.module.files[0].source.text).toBe(text);
});
