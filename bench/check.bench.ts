import { execFileSync } from 'node:child_process';
import { checkText, diagnose } from '../src/check/index.ts';
import { solveClockwise, type Move } from '../src/hanoi/index.ts';
import { longestTask, openMoves, timeRun } from './drive.ts';
import { median, medianTime, type Bench, type Row } from './measure.ts';
import { withSite } from './site.ts';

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

/** From Run to the verdict, for a list that is in the playground's editor. */
const inBrowser = (text: string): Promise<Row[]> =>
  withSite(async (browser, url) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const cell = await openMoves(page, url, text);
    const time = await median(3, () => timeRun(cell));
    const stall = await median(3, () => longestTask(page, () => timeRun(cell)));
    const verdict = await cell.getAttribute('data-verdict');
    if (verdict !== 'optimal') throw new Error(`The playground's verdict was ${verdict}`);
    return [
      { name: 'The same sentences, in the playground', measured: time, unit: 'ms', atMost: 3000 },
      {
        name: 'Longest task over 50 ms (0 is none) meanwhile',
        measured: stall,
        unit: 'ms',
        atMost: 50,
      },
    ];
  });

const bench: Bench = async () => {
  const rows: Row[] = [];
  for (const form of Object.keys(FORMS)) {
    const name = `Read and judge 1,048,575 moves (${form})`;
    rows.push({ name, measured: await timeOf(form, 20), unit: 'ms', atMost: 3000 });
  }
  const [small, large] = [print('sentences', 18), print('sentences', 20)];
  const growth = large.length / small.length;
  const time = (await timeOf('sentences', 20)) / (await timeOf('sentences', 18));
  const memory = await median(3, () => bytesFor(large) / bytesFor(small));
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
