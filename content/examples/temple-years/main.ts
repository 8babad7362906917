import { moveCount } from 'hanoi-notebook';

const moves = moveCount(64); // a bigint, so it is exact
const secondsInAYear = 31_557_600n;

({ moves, years: moves / secondsInAYear });
