import { assertDisks } from './arguments.ts';
import type { Variant } from './rules.ts';
import { GOAL, SPARE, START, type Move, type Peg } from './types.ts';

/** The pegs stand in a row, and a disk goes only to the next one. The solution takes 3ⁿ − 1 moves. */
export const NEIGHBOURS: Variant = {
  pegs: 3,
  connects: (from, to) => Math.abs(from - to) === 1,
  solve(disks) {
    assertDisks(disks);
    return crossRow(disks, START, GOAL);
  },
  moveCount(disks) {
    assertDisks(disks);
    return 3n ** BigInt(disks) - 1n;
  },
};

/** Moves a tower from one end of the row to the other. */
function* crossRow(disks: number, from: Peg, to: Peg): Generator<Move> {
  if (disks === 0) return;
  yield* crossRow(disks - 1, from, to);
  yield { disk: disks, from, to: SPARE };
  yield* crossRow(disks - 1, to, from);
  yield { disk: disks, from: SPARE, to };
  yield* crossRow(disks - 1, from, to);
}
