import { checkMoves, solveInPlace } from 'hanoi-notebook';

const disks = 14;
const start = Array.from({ length: disks }, (_, i) => disks - 1 - i);
const end: number[] = [];

// The referee sees each move as the arrays change.
const { verdict, movesPlayed } = checkMoves(
  disks,
  solveInPlace(start, [], end),
);

({ verdict, movesPlayed, C: end.join(' ') });
