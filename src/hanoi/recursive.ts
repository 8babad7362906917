import { assertDisks } from './arguments.ts';
import { GOAL, SPARE, START, type Move, type Peg } from './types.ts';

/** The shortest solution, found by recursion. */
export function solveRecursive(disks: number): Generator<Move> {
  // Checked out here: a generator's body would not run, or throw, until its first move is asked for.
  assertDisks(disks);
  return moveTower(disks, START, SPARE, GOAL);
}

export function* moveTower(disks: number, from: Peg, spare: Peg, to: Peg): Generator<Move> {
  if (disks === 0) return;
  yield* moveTower(disks - 1, from, to, spare);
  yield { disk: disks, from, to };
  yield* moveTower(disks - 1, spare, from, to);
}
