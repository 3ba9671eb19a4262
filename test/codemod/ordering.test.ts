import { expect, test } from 'vitest';
import { describeLosses } from '../../src/codemod/proof/ordering.ts';

const losing = (waiter, targets) => [...targets].map((target) => ({ waiter, target }));

test('names two resources together only where they lose the same waits', () => {
  const lost = ['a>x', 'b>x', 'c>x', 'c>a'].map((pair) => ({ waiter: pair[0], target: pair[2] }));
  expect(describeLosses(lost)).toBe('a and b no longer wait for x; c no longer waits for x and a');
});

test('resources that lose the same waits, in any order, are named together', () => {
  expect(describeLosses([...losing('x', 'ab'), ...losing('y', 'ba')])).toBe('x and y no longer wait for a and b');
});

test('resources whose lists only start alike are named apart', () => {
  expect(describeLosses([...losing('x', 'abcd'), ...losing('y', 'abef')])).toBe(
    'x no longer waits for a, b and 2 more; y no longer waits for a, b and 2 more',
  );
});
