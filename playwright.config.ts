import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser/chromium.ts';

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.ts',
  forbidOnly: true,
  // On 2 cores a third worker is faster, but starves programs until they pass their time limit.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: { launchOptions: launchOptions() },
  projects: [
    { name: 'runtimes', testDir: 'test/runtimes' },
    { name: 'site', testDir: 'test/e2e' },
    { name: 'package', testDir: 'test/package', testIgnore: 'git-install.spec.ts' },
    { name: 'firefox', testDir: 'test/firefox' },
  ],
});
