import { readFileSync } from 'node:fs';
import { launchFirefox } from '../../scripts/browser/firefox.ts';
import { runProgram, serveHarness } from '../../scripts/browser/harness.ts';
import { LANGUAGE_FACTS } from '../../src/runtimes/languages.ts';
import { test as base, expect } from '../support/site.ts';
import { openTab } from './tab.ts';

/** The usual fixtures, but `page` is a Firefox tab. */
export const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const firefox = await launchFirefox();
      await use(firefox);
      await firefox.close();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  page: async ({ firefox }, use) => {
    const page = await openTab(firefox);
    await use(page);
    await page.close();
    expect(page.errors()).toEqual([]);
  },
  harness: async ({ page }, use) => {
    const server = await serveHarness();
    await page.goto(server.url);
    await use(page);
    server.close();
  },
  run: ({ harness }, use) => use((program) => runProgram(harness, program)),
});

export { expect };

/** One of the programs that the conformance suite runs in Chromium. */
export const sample = (language, name) =>
  readFileSync(
    `test/fixtures/conformance/${language}/${name}.${LANGUAGE_FACTS[language].extension}`,
    'utf8',
  );
