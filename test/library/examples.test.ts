import { describe, test } from 'vitest';
import { testFixtures } from '../../src/library/testing.ts';

for (const name of ['bump-module', 'eks-policy-maps', 'rename-resource', 'rename-resource-proved']) {
  const { default: transform } = await import(`../../examples/transforms/${name}.ts`);
  describe(name, () => {
    testFixtures(test, transform, new URL(`../../examples/transforms/fixtures/${name}`, import.meta.url));
  });
}
