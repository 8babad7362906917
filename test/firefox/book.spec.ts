import { expect, sample, test } from './firefox.ts';

async function replaceText(page, selector, text) {
  await page.click(selector);
  await page.press('Control', 'a');
  // As one edit, so that the editor does not indent each line again.
  await page.evaluate((text) => document.execCommand('insertText', false, text), text);
}

test('the board is played by dragging and clicking, and a figure steps', async ({ page, site }) => {
  const expectPosition = (figure, position) =>
    expect.poll(() => page.dataOf(`${figure} .disks`)).toMatchObject({ position });

  await page.goto(site);
  const board = '#home-board [data-awake]';
  await page.drag(`${board} .grip`, `${board} [data-peg="2"]`);
  await expectPosition(board, '200');
  for (const peg of [0, 1]) await page.click(`${board} [data-peg="${peg}"]`);
  await expectPosition(board, '210');

  await page.goto(`${site}in-place/`);
  await page.click('#arrays [data-awake] [data-player=forward]');
  await expectPosition('#arrays', '200');
  await page.press('End');
  await expectPosition('#arrays', '222');
});

for (const language of ['ts', 'python', 'java', 'c', 'cpp']) {
  test(`${language}: a cell is edited, judged and stepped, and its faults have lines`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site}recursion/#lang=${language}`);
    await page.click(`#solver[data-language=${language}] .cell-code`);

    let runs = 0;
    /** Gives the line of source that the cell blames. */
    async function run(name, hooks, action = 'run') {
      const source = sample(language, name);
      await replaceText(page, '#solver .cm-editor', source);
      await page.click(`#solver [data-action=${action}]`);
      const ended = { runs: String(++runs) };
      await expect
        .poll(() => page.dataOf('#solver'), { timeout: 90_000, intervals: [100] })
        .toMatchObject(ended);
      const data = await page.dataOf('#solver');
      expect(data, await page.textOf('#solver [data-part=error]')).toMatchObject(hooks);
      return source.split('\n')[data.errorLine - 1];
    }

    for (const outcome of ['compile-error', 'runtime-error'])
      expect(await run(outcome, { outcome })).toContain('FAULT');
    expect(await run('runaway', { outcome: 'stack-overflow' })).toContain('(n - 1)');
    expect(await page.textOf('#solver [data-part=stdout]')).toBe('before\n');

    await page.click('#solver [data-action=input]');
    await replaceText(page, '#solver [data-part=stdin]', '2');
    await run('hanoi', { outcome: 'ok', verdict: 'optimal' }, 'step');
    await expect.poll(() => page.textOf('.timeline:focus')).not.toBeNull();
    await page.press('m');
    expect(await page.textOf('.timeline-sentence')).toBe('Move 1: disk 1 goes from A to B.');
  });
}
