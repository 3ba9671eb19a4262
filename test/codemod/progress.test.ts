import { expect, test } from 'vitest';
import { keyOfStage } from '../../src/codemod/progress.ts';
import { replace } from '../../src/hcl/edits.ts';
import { fileOf } from '../hcl/samples.ts';

const TWINS = 'resource "x" "a" {\n  count = 1\n}\nresource "x" "b" {\n  count = 1\n}\n';

const keysIn = (text) =>
  fileOf(text).body.blocks.map(({ body }) => {
    const proposal = { title: 'Double it', edits: [replace(body.attributes.get('count').value, '2')] };
    return keyOfStage({ transform: { name: 'double' }, proposal });
  });

test('the same proposal for two blocks is passed over for each on its own, wherever they have moved', () => {
  const [first, second] = keysIn(TWINS);
  expect(first).not.toBe(second);
  expect(keysIn(`# A new line\n${TWINS}`)).toEqual([first, second]);
});
