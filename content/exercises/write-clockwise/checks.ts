import {
  printsMoves,
  withoutRecursion,
  type Checks,
} from '../../../src/check/grading/index.ts';
import { solveClockwise } from '../../../src/hanoi/index.ts';

const solves = (disks: number) =>
  printsMoves(disks, () => solveClockwise(disks));

export default {
  cases: [
    ...[3, 2, 1, 8].map((disks) => ({
      input: String(disks),
      judge: solves(disks),
    })),
    { input: '4', judge: withoutRecursion(solves(4)), traced: true },
  ],
} satisfies Checks;
