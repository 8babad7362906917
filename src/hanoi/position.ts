import { assertDisks } from './arguments.ts';
import { START, type Move, type Peg, type Position } from './types.ts';

/** Every disk on one peg. */
export function tower(disks: number, peg: Peg = START): Position {
  assertDisks(disks);
  return new Array<Peg>(disks).fill(peg);
}

/** The disk on top of a peg, or `undefined` if the peg is empty. */
export function topDisk(position: Position, peg: Peg): number | undefined {
  const index = position.indexOf(peg);
  return index < 0 ? undefined : index + 1;
}

/** The disks on each peg, bottom first. */
export function stacksOf(position: Position, pegs = 3): number[][] {
  const stacks = Array.from({ length: pegs }, (): number[] => []);
  for (let disk = position.length; disk >= 1; disk--) stacks[position[disk - 1]!]!.push(disk);
  return stacks;
}

/** The position after a move that is already known to be legal. */
export function afterMove(position: Position, move: Move): Position {
  return position.with(move.disk - 1, move.to);
}

export function allOn(position: Position, peg: Peg): boolean {
  return position.every((place) => place === peg);
}
