import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// The limit only ends a hang. Speed is measured in benchmarks.
const testTimeout = 120_000;
const END_TO_END = 'test/end-to-end/**/*.test.ts';
// The examples import the package by its name, which would otherwise mean the last build.
const alias = [{ find: /^tffix$/, replacement: fileURLToPath(new URL('src/library/index.ts', import.meta.url)) }];

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['test/**/*.test.{ts,tsx}'], exclude: [END_TO_END], alias, testTimeout } },
      { test: { name: 'end-to-end', include: [END_TO_END], globalSetup: 'test/support/build.mjs', testTimeout } },
    ],
  },
});
