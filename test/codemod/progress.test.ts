import { expect, test } from 'vitest';
import { keyOfStage } from '../../src/codemod/progress.ts';
import { replace } from '../../src/hcl/edits.ts';
import { planRoot } from '../../src/plan/check.ts';
import { fileOf } from '../hcl/samples.ts';
import { fix } from '../support/engine.ts';
import { catalog } from '../support/repository.ts';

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

test('the workspace of each fix can be planned after later fixes have replaced it', () => {
  const failing = (name) => `resource "terraform_data" "${name}" {}
resource "terraform_data" "${name}_user" {
  for_each = toset([terraform_data.${name}.id])
  input    = each.value
}
`;
  const { taken } = fix(['a', 'b', 'c'].map(failing).join('\n'));
  const left = taken.map(({ workspace }) => planRoot(workspace.root(workspace.top), { catalog }).findings.length);
  expect(left).toEqual([2, 1, 0]);
});
