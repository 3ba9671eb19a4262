import { expect, test } from 'vitest';
import { prose } from '../../src/tui/view/line.ts';

test.for([
  ['Run `tffix --write .`.', 'Run tffix --write .'],
  ['Run `tffix --write app`.', 'Run tffix --write app.'],
])('%s is shown as %s', ([sentence, shown]) => {
  expect(
    prose(sentence)
      .map(({ text }) => text)
      .join(''),
  ).toBe(shown);
});
