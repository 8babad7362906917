import { assertDisks } from './arguments.ts';
import type { Variant } from './rules.ts';
import { GOAL, START, thirdPeg, type Move, type Peg } from './types.ts';

/** Disks go one way round A, C, B, so the goal is one step from the start. */
export const CYCLIC_ONE_STEP: Variant = cyclic(1);

/** Disks go one way round A, B, C, so the goal is two steps from the start. */
export const CYCLIC_TWO_STEPS: Variant = cyclic(2);

// The direction differs, rather than the goal, so that the goal is the last peg in every variant.
function cyclic(steps: 1 | 2): Variant {
  const turn = steps === 1 ? 2 : 1;
  return {
    pegs: 3,
    connects: (from, to) => to === (from + turn) % 3,
    solve(disks) {
      assertDisks(disks);
      return (steps === 1 ? oneStep : twoSteps)(disks, START, GOAL);
    },
    moveCount(disks) {
      assertDisks(disks);
      let [one, two] = [0n, 0n];
      for (let n = 1; n <= disks; n++) [one, two] = [2n * two + 1n, 2n * two + one + 2n];
      return steps === 1 ? one : two;
    },
  };
}

function* oneStep(disks: number, from: Peg, to: Peg): Generator<Move> {
  if (disks === 0) return;
  const beyond = thirdPeg(from, to);
  yield* twoSteps(disks - 1, from, beyond);
  yield { disk: disks, from, to };
  yield* twoSteps(disks - 1, beyond, to);
}

function* twoSteps(disks: number, from: Peg, to: Peg): Generator<Move> {
  if (disks === 0) return;
  const between = thirdPeg(from, to);
  yield* twoSteps(disks - 1, from, to);
  yield { disk: disks, from, to: between };
  yield* oneStep(disks - 1, to, from);
  yield { disk: disks, from: between, to };
  yield* twoSteps(disks - 1, from, to);
}
