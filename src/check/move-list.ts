import type { Attempt } from '../hanoi/types.ts';

/** Moves as parallel arrays, so that a million of them take a few megabytes. */
export interface MoveList {
  readonly from: Uint8Array;
  readonly to: Uint8Array;
  /** The disk that the text names, or `UNNAMED`. */
  readonly disk: Int16Array;
  /** Where in the text the move was printed. */
  readonly offset: Uint32Array;
}

export const UNNAMED = -1;
/** A name that belongs to none of the three pegs. */
export const NO_SUCH_PEG = 3;

export function attemptAt({ from, to, disk }: MoveList, index: number): Attempt {
  const named = disk[index]!;
  return { from: from[index]!, to: to[index]!, disk: named === UNNAMED ? undefined : named };
}

export function* attempts(moves: MoveList): Generator<Attempt> {
  for (let index = 0; index < moves.from.length; index++) yield attemptAt(moves, index);
}

export function sliceMoves(moves: MoveList, start: number, end: number): MoveList {
  return {
    from: moves.from.subarray(start, end),
    to: moves.to.subarray(start, end),
    disk: moves.disk.subarray(start, end),
    offset: moves.offset.subarray(start, end),
  };
}

export const turnedRound = (moves: MoveList): MoveList => ({
  ...moves,
  from: moves.to,
  to: moves.from,
});

export const withoutDisks = (moves: MoveList): MoveList => ({
  ...moves,
  disk: new Int16Array(moves.disk.length).fill(UNNAMED),
});

/** `order` lists the present pegs that become the start, the spare and the goal. */
export function withPegOrder(moves: MoveList, order: readonly number[]): MoveList {
  if (order.every((peg, index) => peg === index)) return moves;
  const renamed = [...[0, 1, 2].map((peg) => order.indexOf(peg)), NO_SUCH_PEG];
  const rename = (peg: number): number => renamed[peg]!;
  return { ...moves, from: moves.from.map(rename), to: moves.to.map(rename) };
}

/** Every order of three pegs, the usual one first. */
export const PEG_ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
] as const;

/** Whether a shortest solution has this many moves. */
export const isFullCount = (count: number): boolean => Number.isInteger(Math.log2(count + 1));
