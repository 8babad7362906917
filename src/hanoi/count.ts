import { assertDisks } from './arguments.ts';

/** The fewest moves that solve the puzzle: 2ⁿ − 1. */
export function moveCount(disks: number): bigint {
  assertDisks(disks);
  return (1n << BigInt(disks)) - 1n;
}
