import { mergeTests } from '@playwright/test';
import { cellsOf, pageSlugs } from '../../scripts/chapters.ts';
import { readExample } from '../../src/components/build/examples.ts';
import { BOOK_LANGUAGES } from '../../src/runtimes/languages.ts';
import { test as harnessTest } from '../support/harness.ts';
import { expect, runCell, stdoutOf, test as siteTest } from '../support/site.ts';

const test = mergeTests(siteTest, harnessTest);
test.describe.configure({ mode: 'parallel', timeout: 400_000 });

/** Opens each page in turn, and gives each of its cells that has a version in the language. */
async function* cellsIn(page, language) {
  for (const slug of pageSlugs()) {
    const cells = cellsOf(slug).flatMap(({ id }) =>
      readExample(id, 'en')
        .filter((version) => version.language === language)
        .map((version) => ({ id, ...version })),
    );
    if (cells.length > 0) await page.goto(`${slug}/#lang=${language}`);
    for (const version of cells) {
      const cell = page.locator(`code-cell#${version.id}`);
      await expect(cell, version.id).toHaveAttribute('data-language', language);
      await expect.poll(() => stdoutOf(cell), version.id).toBe(version.output.stdout);
      yield { cell, ...version };
    }
  }
}

test('every ts cell gives its stored output', async ({ page }) => {
  for await (const { cell, id, output } of cellsIn(page, 'ts')) {
    const display = cell.locator('[data-part=display]');
    const storedValue = await display.textContent();
    expect(Boolean(storedValue), id).toBe(Boolean(output.display));

    await runCell(cell);
    await expect(cell, id).toHaveAttribute('data-outcome', output.outcome);
    expect(await stdoutOf(cell), id).toBe(output.stdout);
    expect(await display.textContent(), id).toBe(storedValue);
    expect(await cell.getAttribute('data-error-line'), id).toBe(
      output.line ? String(output.line) : null,
    );
    if ((await cell.getAttribute('data-no-verdict')) !== null) continue;
    expect(['optimal', 'none'], id).toContain(await cell.getAttribute('data-verdict'));
  }
});

// These runtimes take seconds to start, so a warm one runs the code that every page shows.
for (const language of BOOK_LANGUAGES.filter((one) => one !== 'ts')) {
  test(`every ${language} cell gives its stored output`, async ({ page, run }) => {
    for await (const { cell, id, source, stdin, output } of cellsIn(page, language)) {
      await expect(cell.locator('.cell-code'), id).toContainText(source);
      const result = await run({ language, source, stdin, shared: true });
      for (const part of ['outcome', 'stdout', 'line', 'display'])
        expect(result[part], `${id}: ${part}`).toEqual(output[part]);
    }
  });
}
