import { defineConfig } from '@playwright/test';

// Apart from `npm test`, because npm sets up and builds the whole book again in a clone of its own.
export default defineConfig({
  testMatch: 'git-install.spec.ts',
  reporter: 'list',
  timeout: 120_000,
});
