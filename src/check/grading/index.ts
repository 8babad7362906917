// What an exercise's checks.ts is written with.
export { printsLines } from './lines.ts';
export { arrow, PEG_NAMES, printsMoves } from './moves.ts';
export { movesDisks } from './pegs.ts';
export { withoutRecursion } from './recursion.ts';
export type { Checks } from './types.ts';
