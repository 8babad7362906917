import {
  arrow,
  printsLines,
  type Checks,
} from '../../../src/check/grading/index.ts';
import { moveAt } from '../../../src/hanoi/index.ts';

const ASKED = [
  [3, 5n],
  [4, 8n],
  [8, 40n],
  [60, 3n ** 37n * 2n],
  [59, 2n ** 59n - 1n],
] as const;

export default {
  cases: ASKED.map(([disks, k]) => {
    const move = moveAt(disks, k);
    return {
      input: `${disks} ${k}`,
      judge: printsLines(() => [`${move.disk} ${arrow(move)}`]),
    };
  }),
} satisfies Checks;
