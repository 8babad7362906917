import { least, range } from 'd3';
import { afterMove, tower } from '../../hanoi/position.ts';
import { legalMoves } from '../../hanoi/rules.ts';
import type { Move, Position } from '../../hanoi/types.ts';
import type { Point } from '../tower-layout.ts';
import { pegName } from '../words.ts';

export const MOST_GRAPH_DISKS = 7;
export const [GRAPH_WIDTH, GRAPH_HEIGHT] = [360, 312];

/** Where the whole tower is on A, on B and on C. */
export const CORNERS: readonly Point[] = [
  { x: 180, y: 20 },
  { x: 22, y: 294 },
  { x: 338, y: 294 },
];

/** The peg of each disk as a letter, smallest disk first. */
export const positionName = (position: Position): string => position.map(pegName).join('');

export function readPosition(typed: string, disks: number): Position | undefined {
  const letters = typed
    .normalize('NFKC')
    .replace(/[\s,、]/g, '')
    .toUpperCase();
  if (letters.length !== disks || !/^[ABC]*$/.test(letters)) return undefined;
  return [...letters].map((letter) => 'ABC'.indexOf(letter));
}

export function allPositions(disks: number): Position[] {
  return range(3 ** disks).map((index) =>
    range(disks).map((digit) => Math.floor(index / 3 ** digit) % 3),
  );
}

/** The largest disk picks a third of the triangle, the next a third of that, and so on. */
export function placeOf(position: Position): Point {
  const side = 2 ** position.length - 1;
  const corners = [...CORNERS];
  let [x, y] = [0, 0];
  for (let disk = position.length; disk >= 1; disk--) {
    const peg = position[disk - 1]!;
    x += (corners[peg]!.x * 2 ** (disk - 1)) / side;
    y += (corners[peg]!.y * 2 ** (disk - 1)) / side;
    // Each third is a mirror image, which brings the two ends of every bridge together.
    const [left, right] = [(peg + 1) % 3, (peg + 2) % 3];
    [corners[left], corners[right]] = [corners[right]!, corners[left]!];
  }
  return { x, y };
}

/** Narrows down a third at a time: the nearest position is in the third whose corner is nearest. */
export function nearestPosition(disks: number, point: Point): Position {
  const gap = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  let nearest = tower(disks);
  for (let disk = disks; disk >= 1; disk--) {
    const corners = range(3).map((peg) => [...tower(disk, peg), ...nearest.slice(disk)]);
    nearest = least(corners, (corner) => gap(placeOf(corner)))!;
  }
  return nearest;
}

/** The neighbour that lies most nearly in a direction, if any lies that way at all. */
export function neighbourTowards(position: Position, direction: Point): Position | undefined {
  const here = placeOf(position);
  const ahead = legalMoves(position).flatMap((move) => {
    const next = afterMove(position, move);
    const there = placeOf(next);
    const [dx, dy] = [there.x - here.x, there.y - here.y];
    const progress = dx * direction.x + dy * direction.y;
    // Where Left or Right could go up or down, it goes down: Up takes the other line.
    return progress > 0.01 ? { next, score: progress + dy / 100 } : [];
  });
  return least(ahead, ({ score }) => -score)?.next;
}

/** The start, then the position after each move. */
export function positionsAlong(start: Position, moves: Iterable<Move>): Position[] {
  const positions = [start];
  for (const move of moves) positions.push(afterMove(positions.at(-1)!, move));
  return positions;
}
