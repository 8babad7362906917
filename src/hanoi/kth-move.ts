import { assertWhole, MAX_DISKS, toMoveNumber } from './arguments.ts';
import { moveCount } from './count.ts';
import { GOAL, START, thirdPeg, type Move, type Peg, type Position } from './types.ts';

/** The position after move `k` of the shortest solution. Move 0 gives the starting position. */
export function positionAt(disks: number, k: bigint | number): Position {
  const made = toMoveNumber(k, 0n, moveCount(disks));
  const position = new Array<Peg>(disks);
  let [from, to] = [START, GOAL];
  for (let disk = disks; disk >= 1; disk--) {
    // A disk's bit of k says which half of its own sub-problem we are in: before its move or after.
    const hasMoved = (made >> BigInt(disk - 1)) & 1n;
    position[disk - 1] = hasMoved ? to : from;
    if (hasMoved) from = thirdPeg(from, to);
    else to = thirdPeg(from, to);
  }
  return position;
}

/** Move `k` of the shortest solution, counting from 1. */
export function moveAt(disks: number, k: bigint | number): Move {
  assertWhole('disks', disks, 1, MAX_DISKS);
  const number = toMoveNumber(k, 1n, moveCount(disks));
  const before = positionAt(disks, number - 1n);
  const after = positionAt(disks, number);
  const index = before.findIndex((peg, disk) => peg !== after[disk]);
  return { disk: index + 1, from: before[index]!, to: after[index]! };
}
