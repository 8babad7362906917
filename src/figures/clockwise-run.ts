import { walkCircle, type Circle } from '../hanoi/clockwise.ts';
import { afterMove, tower } from '../hanoi/position.ts';
import type { Move, Position } from '../hanoi/types.ts';

/** Where the clockwise method has got to after so many moves. */
export function clockwiseAfter(
  disks: number,
  circle: Circle,
  step: number,
): { position: Position; moves: Move[] } {
  const moves = [...walkCircle(disks, circle)].slice(0, step);
  return { position: moves.reduce(afterMove, tower(disks)), moves };
}
