import { solveRecursive } from 'hanoi-notebook';

// No formula here: we make the moves and count them.
const countMoves = (n: number) => [...solveRecursive(n)].length;

[1, 2, 3, 4, 5, 6, 7].map((n) => ({ n, 'T(n)': countMoves(n) }));
