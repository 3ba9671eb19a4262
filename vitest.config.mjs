import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit only ends a hang. Speed is measured in benchmarks.
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000 },
});
