import { assertPosition, assertWhole } from './arguments.ts';
import { GOAL, thirdPeg, type Move, type Peg, type Position } from './types.ts';

/** Each disk that is not where it must go next, largest first, with the move it is waiting to make. */
export function* pendingMoves(position: Position, goal: Peg): Generator<Move> {
  let to = goal;
  for (let disk = position.length; disk >= 1; disk--) {
    const from = position[disk - 1]!;
    if (from === to) continue;
    yield { disk, from, to };
    // Everything smaller has to be out of the way first.
    to = thirdPeg(from, to);
  }
}

function checkedPendingMoves(position: Position, goal: Peg): Move[] {
  assertPosition('position', position);
  assertWhole('goal', goal, 0, 2);
  return [...pendingMoves(position, goal)];
}

/** The first move of the shortest way to the goal, or `undefined` once every disk is there. */
export function bestMove(position: Position, goal: Peg = GOAL): Move | undefined {
  return checkedPendingMoves(position, goal).at(-1);
}

/** The fewest moves that bring every disk to the goal. */
export function movesLeft(position: Position, goal: Peg = GOAL): bigint {
  const pending = checkedPendingMoves(position, goal);
  return pending.reduce((sum, { disk }) => sum + (1n << BigInt(disk - 1)), 0n);
}
