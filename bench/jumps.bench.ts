// Moving about in a timeline, from the moment that it opens on a fresh page.
import type { Locator } from '@playwright/test';
import { LANGUAGES } from '../src/runtimes/languages.ts';
import { longestTask, openPlayground, timeRun } from './drive.ts';
import { median, type Row } from './measure.ts';
import { withSite } from './site.ts';
import { disksToOpen, hanoi, LONG_TRACES, RUNAWAY } from './traced-programs.ts';

/** Enough to meet a garbage collection. */
const JUMPS = 120;

/** The slowest of many scattered jumps, with its style and layout. */
function slowestJump(cell: Locator): Promise<number> {
  return cell.evaluate(async (element, jumps) => {
    const scrub = element.querySelector<HTMLInputElement>('.timeline [type=range]')!;
    const timeline = element.querySelector<HTMLElement>('.timeline')!;
    let slowest = 0;
    for (let jump = 1; jump <= jumps; jump++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      scrub.valueAsNumber = Math.round(((jump * 0.618034) % 1) * Number(scrub.max));
      scrub.dispatchEvent(new Event('input', { bubbles: true }));
      timeline.getBoundingClientRect();
      slowest = Math.max(slowest, performance.now() - start);
      if (timeline.dataset.step !== scrub.value) throw new Error('The jump was not drawn');
    }
    return slowest;
  }, JUMPS);
}

/** Drags the slider to its end and back. Unlike a jump's time, a task's includes painting. */
async function longestTaskOfDrag(cell: Locator): Promise<number> {
  const { mouse } = cell.page();
  const scrub = cell.locator('.timeline [type=range]');
  await scrub.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await scrub.boundingBox())!;
  const dragTo = (to: number): Promise<void> =>
    mouse.move(to, y + height / 2, { steps: JUMPS / 2 });
  return longestTask(cell.page(), async () => {
    await mouse.move(x + 1, y + height / 2);
    await mouse.down();
    await dragTo(x + width);
    const reached = await cell.locator('.timeline').getAttribute('data-step');
    if (reached !== (await cell.getAttribute('data-steps'))) throw new Error('The drag fell short');
    await dragTo(x);
    await mouse.up();
  });
}

export default (): Promise<Row[]> =>
  withSite(async (browser, url) => {
    const rows: Row[] = [];
    const add = async (
      name: string,
      program: Record<string, string>,
      measure: (cell: Locator) => Promise<number>,
    ): Promise<void> => {
      const measured = await median(3, async () => {
        await using page = await browser.newPage({ serviceWorkers: 'block' });
        const cell = await openPlayground(page, url, program);
        await timeRun(cell, 'step');
        return await measure(cell);
      });
      rows.push({ name, measured, unit: 'ms', atMost: 50 });
    };

    const programs = { ...LONG_TRACES, 'runaway recursion': RUNAWAY };
    for (const [name, program] of Object.entries(programs)) {
      await add(`Timeline: slowest jump, ${name}`, program, slowestJump);
      await add(
        `Longest task over 50 ms (0 is none): scrubbing ${name}`,
        program,
        longestTaskOfDrag,
      );
    }
    for (const language of LANGUAGES) {
      const disks = disksToOpen(language).at(-1)!;
      await add(
        `Timeline: slowest jump, ${disks} disks, ${language}`,
        hanoi(language, disks),
        slowestJump,
      );
    }
    return rows;
  });
