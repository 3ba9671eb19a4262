import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { read, samplesIn, sectionOf, termsIn } from './pages.ts';

test("the page has the Action's inputs, and its workflow uses no others", () => {
  const section = sectionOf('docs/ci.md', 'GitHub Action');
  const inputs = Object.keys(parse(read('action.yml')).inputs);
  expect(termsIn(section).sort()).toEqual(inputs.sort());

  const { steps } = parse(samplesIn(section, 'yaml')[0]).jobs.tffix;
  expect(inputs).toEqual(expect.arrayContaining(Object.keys(steps.at(-1).with)));
});

test('the pre-commit sample names the hooks that there are', () => {
  const { repos } = parse(samplesIn(sectionOf('docs/ci.md', 'pre-commit'), 'yaml')[0]);
  const idsOf = (hooks) => hooks.map(({ id }) => id);
  expect(idsOf(repos[0].hooks)).toEqual(idsOf(parse(read('.pre-commit-hooks.yaml'))));
});
