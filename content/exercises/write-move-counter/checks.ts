import {
  printsLines,
  type Checks,
} from '../../../src/check/grading/index.ts';
import { solveRecursive } from '../../../src/hanoi/index.ts';

function* lines(disks: number) {
  const moves = [...solveRecursive(disks)];
  for (let disk = 1; disk <= disks; disk++)
    yield `disk ${disk}: ${moves.filter((move) => move.disk === disk).length}`;
  yield `total: ${moves.length}`;
}

export default {
  cases: [3, 0, 12].map((disks) => ({
    input: String(disks),
    judge: printsLines(() => lines(disks)),
  })),
} satisfies Checks;
