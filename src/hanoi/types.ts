/** 0 is the start peg, 1 the spare and 2 the goal. Variants with more pegs count on from there. */
export type Peg = number;

/** Disk 1 is the smallest. */
export interface Move {
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** A move as a player gives it: naming the disk is optional, since only the top one can move. */
export interface Attempt {
  readonly disk?: number | undefined;
  readonly from: Peg;
  readonly to: Peg;
}

/** The peg of each disk, smallest first. This form cannot hold an illegal stack. */
export type Position = readonly Peg[];

export const START: Peg = 0;
export const SPARE: Peg = 1;
export const GOAL: Peg = 2;

/** The one of three pegs that is neither `a` nor `b`. */
export const thirdPeg = (a: Peg, b: Peg): Peg => 3 - a - b;
