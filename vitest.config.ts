import { defineConfig } from 'vitest/config';

const HOUR = 3_600_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          testTimeout: 600_000,
          experimental: { fsModuleCache: true },
        },
      },
      { test: { name: 'package', include: ['scripts/package.test.ts'], testTimeout: HOUR } },
      {
        test: {
          name: 'cluster',
          include: ['scripts/cluster/*.test.ts'],
          testTimeout: HOUR,
          hookTimeout: HOUR,
          fileParallelism: false,
        },
      },
    ],
  },
});
