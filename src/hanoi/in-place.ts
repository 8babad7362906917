import { assertWhole, MAX_DISKS } from './arguments.ts';
import { moveTower } from './recursive.ts';
import { GOAL, SPARE, START, type Move } from './types.ts';

/**
 * Moves the items of `start` (bottom first) to `goal`, changing the three arrays as each move is
 * taken from the iterator. A move's `disk` counts from 1, whatever the items are.
 */
export function solveInPlace<Disk>(start: Disk[], spare: Disk[], goal: Disk[]): Generator<Move> {
  for (const [name, peg] of Object.entries({ start, spare, goal })) {
    if (!Array.isArray(peg)) throw new TypeError(`${name} must be an array of disks, bottom first`);
    assertWhole(`${name}.length`, peg.length, 0, name === 'start' ? MAX_DISKS : 0);
  }
  if (new Set([start, spare, goal]).size < 3) {
    throw new RangeError('start, spare and goal must be three separate arrays');
  }
  return carry(start.length, [start, spare, goal]);
}

function* carry<Disk>(disks: number, pegs: Disk[][]): Generator<Move> {
  for (const move of moveTower(disks, START, SPARE, GOAL)) {
    pegs[move.to]!.push(pegs[move.from]!.pop()!);
    yield move;
  }
}
