import {
  printsLines,
  type Checks,
} from '../../../src/check/grading/index.ts';
import { moveCount } from '../../../src/hanoi/index.ts';

export default {
  cases: [3, 60, 64, 0].map((disks) => ({
    input: String(disks),
    judge: printsLines(() => [String(moveCount(disks))]),
  })),
} satisfies Checks;
