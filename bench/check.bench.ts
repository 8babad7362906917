import { execFileSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser/chromium.ts';
import { listen } from '../scripts/browser/harness.ts';
import { staticHost } from '../scripts/static-host.ts';
import { checkText, diagnose } from '../src/check/index.ts';
import { solveClockwise, type Move } from '../src/hanoi/index.ts';
import { medianTime, type Bench, type Row } from './measure.ts';

const FORMS: Record<string, (move: Move, index: number) => string> = {
  'bare pairs': ({ from, to }) => `${from + 1} ${to + 1}\n`,
  sentences: ({ disk, from, to }, index) =>
    `${index + 1}. Move disk ${disk} from ${'ABC'[from]} to ${'ABC'[to]}\n`,
  Chinese: ({ disk, from, to }, index) =>
    `第${index + 1}步：将${disk}号盘从${'ABC'[from]}移到${'ABC'[to]}\n`,
  'one line': ({ from, to }) => `(${from}, ${to}), `,
};

const print = (form: string, disks: number): string =>
  Array.from(solveClockwise(disks), FORMS[form]!).join('');

function judge(text: string, disks: number): void {
  const report = checkText(text);
  diagnose(report);
  if (report.verdict !== 'optimal' || report.readings[0]!.disks !== disks) {
    throw new Error(`${disks} disks were judged ${report.verdict}`);
  }
}

function timeOf(form: string, disks: number): Promise<number> {
  const text = print(form, disks);
  return medianTime(3, () => judge(text, disks));
}

/** How much a fresh process grows by reading the text and judging it. */
function bytesFor(input: string): number {
  const script = `
    import { readFileSync } from 'node:fs';
    import { checkText } from './src/check/index.ts';
    checkText('A -> C');
    const before = process.memoryUsage.rss();
    checkText(readFileSync(0, 'utf8'));
    process.stdout.write(String(process.memoryUsage.rss() - before));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { input }));
}

/** The built site's own worker, from a cold start, while a timer watches the page's thread. */
async function inBrowser(text: string): Promise<Row[]> {
  const [script] = globSync('_astro/judge.worker*.js', { cwd: 'dist' });
  if (!script) throw new Error('The judging worker is not in dist/. Build the site first.');
  const server = await listen(staticHost('dist'));
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(server.url);
    const { total, stall, verdict } = await page.evaluate(
      async ([url, moves]) => {
        const { port1, port2 } = new MessageChannel();
        const start = performance.now();
        let [last, stall] = [start, 0];
        const tick = (): void => {
          stall = Math.max(stall, performance.now() - last);
          last = performance.now();
        };
        setInterval(tick, 4);
        new Worker(url!, { type: 'module' }).postMessage([moves], [port2]);
        const verdict = await new Promise(
          (done) => (port1.onmessage = ({ data }) => done(data.verdict)),
        );
        tick();
        return { total: last - start, stall, verdict };
      },
      [server.url + script, text],
    );
    if (verdict !== 'optimal') throw new Error(`The worker's verdict was ${verdict}`);
    return [
      {
        name: 'The same sentences in the page’s worker',
        measured: total,
        unit: 'ms',
        atMost: 3000,
      },
      { name: 'Longest stall of the page meanwhile', measured: stall, unit: 'ms', atMost: 200 },
    ];
  } finally {
    await browser.close();
    server.close();
  }
}

const bench: Bench = async () => {
  const rows: Row[] = [];
  for (const form of Object.keys(FORMS)) {
    const name = `Read and judge 1,048,575 moves (${form})`;
    rows.push({ name, measured: await timeOf(form, 20), unit: 'ms', atMost: 3000 });
  }
  const [small, large] = [print('sentences', 18), print('sentences', 20)];
  const growth = large.length / small.length;
  const time = (await timeOf('sentences', 20)) / (await timeOf('sentences', 18));
  const memory = bytesFor(large) / bytesFor(small);
  return [
    ...rows,
    ...(await inBrowser(large)),
    {
      name: 'Judging time per character, 20 disks against 18',
      measured: time / growth,
      unit: '×',
      atMost: 1.5,
    },
    {
      name: 'Judging memory per character, 20 disks against 18',
      measured: memory / growth,
      unit: '×',
      atMost: 1.5,
    },
  ];
};

export default bench;
