import {
  printsLines,
  type Checks,
} from '../../../src/check/grading/index.ts';
import { solveRecursive } from '../../../src/hanoi/index.ts';

const NAMES = ['left', 'mid', 'right'];

function* lines(disks: number) {
  for (const { from, to } of solveRecursive(disks))
    yield `move from ${NAMES[from]} to ${NAMES[to]}`;
}

export default {
  cases: [2, 3, 10].map((disks) => ({
    input: String(disks),
    judge: printsLines(() => lines(disks)),
  })),
} satisfies Checks;
