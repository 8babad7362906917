import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as hanoi from '../src/hanoi/index.ts';
import { median, medianTime, type Row } from './measure.ts';

const DISKS = 22;
const MOVES = 2 ** DISKS - 1;
const CALLS = 1000;

type Solver = (disks: number) => Iterable<hanoi.Move>;

const SOLVERS: Record<string, Solver> = {
  solveFast: hanoi.solveFast,
  solveRecursive: hanoi.solveRecursive,
  solveClockwise: hanoi.solveClockwise,
  solveWithStack: hanoi.solveWithStack,
  solveInPlace: (disks) => hanoi.solveInPlace([...Array(disks).keys()].reverse(), [], []),
};

/** The baseline is written out here, so that it stays plain whatever becomes of the module. */
function* plain(disks: number, from = 0, spare = 1, to = 2): Generator<hanoi.Move> {
  if (disks === 0) return;
  yield* plain(disks - 1, from, to, spare);
  yield { disk: disks, from, to };
  yield* plain(disks - 1, spare, from, to);
}

/** Reads every move, so that the engine cannot optimise the work away. */
function drain(solve: Solver): void {
  let sum = 0;
  for (const move of solve(DISKS)) sum += move.disk;
  if (sum !== 2 * MOVES - DISKS) throw new Error(`The disks moved add up to ${sum}`);
}

/** Live heap gained between an early move and the last, in kB. A byte a move would be 4,000. */
function heapGrowth(solve: Solver): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const moves = solve(DISKS)[Symbol.iterator]();
  const heapAfter = (count: number): number => {
    for (let made = 0; made < count; made++) moves.next();
    collect();
    return process.memoryUsage().heapUsed;
  };
  const early = heapAfter(100_000);
  return Math.max(0, heapAfter(MOVES - 100_001) - early) / 1000;
}

async function lookUps(): Promise<Row[]> {
  const k = 12_345_678_901_234_567_890n;
  const [from, to] = [hanoi.positionAt(64, k / 3n), hanoi.positionAt(64, k)];
  const calls = {
    moveAt: () => hanoi.moveAt(64, k),
    positionAt: () => hanoi.positionAt(64, k),
    distance: () => hanoi.distance(from, to),
  };
  const rows: Row[] = [];
  for (const [name, call] of Object.entries(calls)) {
    const measured = await medianTime(CALLS, call);
    rows.push({ name: `\`${name}\`, 64 disks`, measured, unit: 'ms', atMost: 1 });
  }
  return rows;
}

export default async function bench(): Promise<Row[]> {
  const baseline = await medianTime(3, () => drain(plain));
  const rows: Row[] = [];
  for (const [name, solve] of Object.entries(SOLVERS)) {
    const time = await medianTime(3, () => drain(solve));
    const label = `\`${name}\`, ${DISKS} disks`;
    rows.push({ name: label, measured: MOVES / time / 1000, unit: 'million moves/s' });
    if (solve !== hanoi.solveFast) continue;
    rows.push(
      {
        name: `${label}, against a plain recursive generator`,
        measured: baseline / time,
        unit: '×',
        atLeast: 5,
      },
      {
        name: `${label}, heap growth`,
        measured: await median(3, () => heapGrowth(solve)),
        unit: 'kB',
        atMost: 200,
      },
    );
  }
  return [...rows, ...(await lookUps())];
}
