import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser/chromium.ts';

/** Tests of C and C++, by their folder or title. */
const NEEDS_CLANG = /\bc(pp)?\b/;

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.ts',
  forbidOnly: true,
  // One more than the 2 cores that the tests are timed on, since a test often waits.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: { launchOptions: launchOptions() },
  projects: [
    // Clang takes longest to warm up, so only one worker does that.
    { name: 'clang', testDir: 'test/runtimes', grep: NEEDS_CLANG, workers: 1 },
    { name: 'runtimes', testDir: 'test/runtimes', grepInvert: NEEDS_CLANG },
    { name: 'site', testDir: 'test/e2e' },
    { name: 'package', testDir: 'test/package', testIgnore: 'git-install.spec.ts' },
    { name: 'firefox', testDir: 'test/firefox' },
  ],
});
