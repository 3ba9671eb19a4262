import { describe, test, vi } from 'vitest';
import { testFixtures } from '../../src/library/testing.ts';

vi.mock('tffix', () => import('../../src/library/index.ts'));

for (const name of ['bump-module', 'eks-policy-maps', 'rename-resource', 'rename-resource-proved']) {
  const { default: transform } = await import(`../../examples/transforms/${name}.ts`);
  describe(name, () => {
    testFixtures(test, transform, new URL(`../../examples/transforms/fixtures/${name}`, import.meta.url));
  });
}
