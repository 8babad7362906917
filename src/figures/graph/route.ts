import { tower } from '../../hanoi/position.ts';
import { shortestPath } from '../../hanoi/shortest-path.ts';
import { GOAL, START, thirdPeg, type Move, type Position } from '../../hanoi/types.ts';
import { readPosition } from './layout.ts';

export const ENDS = ['from', 'to'] as const;
export type End = (typeof ENDS)[number];

export type RouteState = Record<End, string> & { disks: number; picking: string; step: number };

/** Until the reader picks others, the two ends are a pair that makes the largest disk move twice. */
export function endsOf({ disks, from, to }: RouteState): Record<End, Position> {
  return {
    from: readPosition(from, disks) ?? [...tower(disks - 1, GOAL), START],
    to: readPosition(to, disks) ?? [...tower(disks - 1, START), GOAL],
  };
}

export interface Route {
  readonly moves: Move[];
  /** The largest disk that has to move, or 0 if the two ends are the same. */
  readonly disk: number;
  /** Where that disk moves twice: the best that can be done by moving it once. */
  readonly direct: Move[] | undefined;
}

export function routeBetween(from: Position, to: Position): Route {
  const moves = [...shortestPath(from, to)];
  const disk = Math.max(0, ...moves.map((move) => move.disk));
  if (moves.filter((move) => move.disk === disk).length < 2)
    return { moves, disk, direct: undefined };

  const crossing = { disk, from: from[disk - 1]!, to: to[disk - 1]! };
  const aside = tower(disk - 1, thirdPeg(crossing.from, crossing.to));
  const direct = [
    ...shortestPath(from.slice(0, disk - 1), aside),
    crossing,
    ...shortestPath(aside, to.slice(0, disk - 1)),
  ];
  return { moves, disk, direct };
}
