import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { LANGUAGE_FACTS, LANGUAGES, type Language } from '../src/runtimes/languages.ts';
import { openPlayground, timeRun } from './drive.ts';
import { median, medians, type Row } from './measure.ts';
import { heapMegabytes, withSite } from './site.ts';

const fixture = (language: Language, name: string): string =>
  readFileSync(
    `test/fixtures/conformance/${language}/${name}.${LANGUAGE_FACTS[language].extension}`,
    'utf8',
  );

/** Every step has new variables, which is the worst case for memory. */
const BUSY_LOOP = `const items = [];
let [a, b, c, d, e, f] = [1, 2, 3, 4, 5, 6];
for (let i = 0; i < 80000; i++) {
  items[i % 10] = i;
  a = (a * 31 + i) % 1000003;
  [b, c, d, e, f] = [a, b, c, d, e];
}`;

const open = (
  page: Page,
  site: string,
  lang: Language,
  code: string,
  stdin = '',
): Promise<Locator> => openPlayground(page, site, { lang, code, stdin });

/** The slowest of forty scattered jumps, with its style and layout. */
function slowestJump(cell: Locator): Promise<number> {
  return cell.evaluate(async (element) => {
    const scrub = element.querySelector<HTMLInputElement>('.timeline [type=range]')!;
    const timeline = element.querySelector<HTMLElement>('.timeline')!;
    let slowest = 0;
    for (let jump = 1; jump <= 40; jump++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      scrub.valueAsNumber = Math.round(((jump * 0.618034) % 1) * Number(scrub.max));
      scrub.dispatchEvent(new Event('input', { bubbles: true }));
      timeline.getBoundingClientRect();
      slowest = Math.max(slowest, performance.now() - start);
      if (timeline.dataset.step !== scrub.value) throw new Error('The jump was not drawn');
    }
    return slowest;
  });
}

/** The longest that the page's thread is held between a traced run's result and its timeline. */
function longestIndexingTask(cell: Locator): Promise<number> {
  return cell.evaluate(
    (element) =>
      new Promise<number>((resolve) => {
        let [longest, last] = [0, 0];
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          if (element.hasAttribute('data-steps')) return resolve(longest);
          if (last) longest = Math.max(longest, performance.now() - last);
          last = performance.now();
          port2.postMessage(null);
        };
        element.addEventListener('cell-result', () => port2.postMessage(null), { once: true });
        element.querySelector<HTMLElement>('[data-action=step]')!.click();
      }),
  );
}

const jumpRow = async (name: string, cell: Locator): Promise<Row> => ({
  name: `Timeline: slowest jump, ${name}`,
  measured: await median(3, () => slowestJump(cell)),
  unit: 'ms',
  atMost: 50,
});

async function openingRows(page: Page, site: string, language: Language): Promise<Row[]> {
  const cell = await open(page, site, language, fixture(language, 'hanoi'), '10');
  await timeRun(cell, 'step');
  // A plain run of ten disks is all but wholly compiling, which C++ is allowed on top.
  const compiling = language === 'cpp' ? await timeRun(cell, 'run') : 0;
  const rows: Row[] = [];
  for (const disks of language === 'ts' || language === 'python' ? [10, 14] : [10]) {
    await cell.locator('[data-part=stdin]').fill(String(disks));
    const measured = await median(3, () => timeRun(cell, 'step'));
    rows.push({
      name: `Timeline: ${disks} disks traced and open, ${language}`,
      measured,
      unit: 'ms',
      atMost: 3000 + compiling,
    });
    // A recording that was cut short would open sooner.
    rows.push({
      name: `Timeline: calls recorded of ${disks} disks, ${language}`,
      measured: Number(await cell.getAttribute('data-calls')),
      unit: 'calls',
      atLeast: 2 ** (disks + 1) - 1,
    });
  }
  return [...rows, await jumpRow(language, cell)];
}

async function longTraceRows(page: Page, name: string, cell: Locator): Promise<Row[]> {
  const { steps, heap } = await medians(3, async () => {
    await timeRun(cell, 'step');
    return {
      steps: Number(await cell.getAttribute('data-steps')),
      heap: await heapMegabytes(page),
    };
  });
  return [
    { name: `Timeline: steps recorded, ${name}`, measured: steps, unit: 'steps', atLeast: 250_000 },
    {
      name: `Timeline: page heap, ${name}`,
      measured: heap,
      unit: 'MB',
      atMost: 200,
    },
    await jumpRow(name, cell),
    {
      name: `Timeline: longest task while indexing, ${name}`,
      measured: await median(3, () => longestIndexingTask(cell)),
      unit: 'ms',
      atMost: 50,
    },
  ];
}

export default (): Promise<Row[]> =>
  withSite(async (browser, url) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const rows = [
      ...(await longTraceRows(
        page,
        '15 disks',
        await open(page, url, 'ts', fixture('ts', 'hanoi'), '15'),
      )),
      ...(await longTraceRows(
        page,
        'a loop with eight variables',
        await open(page, url, 'js', BUSY_LOOP),
      )),
    ];
    const runaway = await open(page, url, 'js', fixture('js', 'runaway'));
    await timeRun(runaway, 'step');
    rows.push(await jumpRow('runaway recursion', runaway));
    for (const language of LANGUAGES) rows.push(...(await openingRows(page, url, language)));
    return rows;
  });
