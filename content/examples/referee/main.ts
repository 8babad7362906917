import { checkMoves } from 'hanoi-notebook';

// The module numbers the pegs from 0.
const [A, B, C] = [0, 1, 2];

const attempt = [
  { from: A, to: C },
  { from: A, to: B },
  { from: C, to: B },
];

checkMoves(2, attempt).verdict;
