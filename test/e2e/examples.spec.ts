import { cellsOf, pageSlugs } from '../../scripts/chapters.ts';
import { exampleFolder, readPrograms } from '../../src/components/build/examples.ts';
import { BOOK_LANGUAGES } from '../../src/runtimes/languages.ts';
import { expect, runCell, stdoutOf, test } from '../support/site.ts';
import { readFileSync } from 'node:fs';

const storedOutputs = (id) => JSON.parse(readFileSync(`${exampleFolder(id)}/outputs.json`, 'utf8'));
const hasVersion = (id, language) =>
  readPrograms(exampleFolder(id), 'main', 'en').some((one) => one.language === language);

test.describe.configure({ mode: 'parallel' });

for (const language of BOOK_LANGUAGES) {
  test(`every ${language} cell gives its stored output`, async ({ page }) => {
    test.setTimeout(400_000);
    for (const slug of pageSlugs()) {
      const cells = cellsOf(slug).filter(({ id }) => hasVersion(id, language));
      if (cells.length > 0) await page.goto(`${slug}/#lang=${language}`);
      for (const { id, expect: outcome } of cells) {
        const cell = page.locator(`code-cell#${id}`);
        const stored = storedOutputs(id)[language];
        await expect(cell, id).toHaveAttribute('data-language', language);
        await expect.poll(() => stdoutOf(cell), id).toBe(stored.stdout);
        const display = cell.locator('[data-part=display]');
        const storedValue = await display.textContent();
        expect(Boolean(storedValue), id).toBe(Boolean(stored.display));

        await runCell(cell);
        await expect(cell, id).toHaveAttribute('data-outcome', outcome);
        expect(await stdoutOf(cell), id).toBe(stored.stdout);
        expect(await display.textContent(), id).toBe(storedValue);
        expect(await cell.getAttribute('data-error-line'), id).toBe(
          stored.line ? String(stored.line) : null,
        );
        if ((await cell.getAttribute('data-no-verdict')) !== null) continue;
        expect(['optimal', 'none'], id).toContain(await cell.getAttribute('data-verdict'));
      }
    }
  });
}
