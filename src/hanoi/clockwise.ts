import { assertDisks } from './arguments.ts';
import { stacksOf, tower } from './position.ts';
import { GOAL, SPARE, START, type Move, type Peg } from './types.ts';

/** The three pegs in clockwise order, beginning with the start peg. */
export type Circle = readonly [Peg, Peg, Peg];

/** A, C, B for an odd number of disks and A, B, C for an even one. */
export function circleFor(disks: number): Circle {
  return disks % 2 === 1 ? [START, GOAL, SPARE] : [START, SPARE, GOAL];
}

/** The shortest solution, found with no recursion by sending disk 1 round a circle. */
export function solveClockwise(disks: number): Generator<Move> {
  assertDisks(disks);
  return walkCircle(disks, circleFor(disks));
}

/** The clockwise method on any circle. The wrong circle ends on the spare peg. */
export function* walkCircle(disks: number, circle: Circle): Generator<Move> {
  if (disks === 0) return;
  const stacks = stacksOf(tower(disks));
  const top = (peg: Peg): number => stacks[peg]!.at(-1) ?? Infinity;
  const move = (from: Peg, to: Peg): Move => {
    const disk = stacks[from]!.pop()!;
    stacks[to]!.push(disk);
    return { disk, from, to };
  };

  for (let pointer = 0; ; pointer = (pointer + 1) % 3) {
    const here = circle[pointer]!;
    const next = circle[(pointer + 1) % 3]!;
    const other = circle[(pointer + 2) % 3]!;
    yield move(here, next);
    if (stacks[next]!.length === disks) return;
    yield top(here) < top(other) ? move(here, other) : move(other, here);
  }
}
