import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 60_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // No test mocks a module, so files can share a worker and what it has loaded.
    isolate: false,
  },
});
