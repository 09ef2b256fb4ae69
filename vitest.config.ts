import { defineConfig } from 'vitest/config';

// Several times what the slowest test of each sort takes on two busy cores. One that needs more says so itself.
const MINUTE = 60_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          testTimeout: MINUTE,
          experimental: { fsModuleCache: true },
        },
      },
      { test: { name: 'package', include: ['scripts/package.test.ts'], testTimeout: 15 * MINUTE } },
      {
        test: {
          name: 'browsers',
          include: ['scripts/browsers/*.test.ts'],
          testTimeout: 3 * MINUTE,
          // The first hook may install a browser.
          hookTimeout: 10 * MINUTE,
          expect: { poll: { timeout: MINUTE / 2, interval: 300 } },
        },
      },
      {
        test: {
          name: 'cluster',
          include: ['scripts/cluster/*.test.ts'],
          testTimeout: 5 * MINUTE,
          // The first hook may download the server.
          hookTimeout: 10 * MINUTE,
          fileParallelism: false,
        },
      },
    ],
  },
});
