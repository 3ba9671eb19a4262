import { expect, test } from 'vitest';
import { describeLosses } from '../../src/codemod/proof/ordering.ts';

const losing = (waiter, targets) => [...targets].map((target) => ({ waiter, target }));

test('resources that lose the same waits, in any order, are named together', () => {
  expect(describeLosses([...losing('x', 'ab'), ...losing('y', 'ba')])).toBe('x and y no longer wait for a and b');
});

test('resources whose lists only start alike are named apart', () => {
  expect(describeLosses([...losing('x', 'abcd'), ...losing('y', 'abef')])).toBe(
    'x no longer waits for a, b and 2 more; y no longer waits for a, b and 2 more',
  );
});
