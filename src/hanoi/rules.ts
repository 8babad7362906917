import { assertPosition } from './arguments.ts';
import { moveCount } from './count.ts';
import { topDisk } from './position.ts';
import { solveRecursive } from './recursive.ts';
import type { Attempt, Move, Peg, Position } from './types.ts';

/** What differs between versions of the puzzle. The goal is always the last peg. */
export interface Rules {
  readonly pegs: number;
  /** Whether a disk may travel straight from one peg to another. */
  readonly connects: (from: Peg, to: Peg) => boolean;
}

/** Rules that come with their own solution, from the first peg to the last. */
export interface Variant extends Rules {
  readonly solve: (disks: number) => Generator<Move>;
  readonly moveCount: (disks: number) => bigint;
}

export const CLASSIC: Variant = { pegs: 3, connects: () => true, solve: solveRecursive, moveCount };

export type Refusal =
  | 'no-such-peg'
  | 'same-peg'
  | 'empty-peg'
  | 'named-disk-not-on-top'
  | 'pegs-not-connected'
  | 'larger-on-smaller';

/** The rule that a move would break, or `undefined` if it is legal. */
export function refusal(
  position: Position,
  move: Attempt,
  rules: Rules = CLASSIC,
): Refusal | undefined {
  const { from, to } = move;
  if (!isPeg(from, rules) || !isPeg(to, rules)) return 'no-such-peg';
  if (from === to) return 'same-peg';
  const moving = topDisk(position, from);
  if (moving === undefined) return 'empty-peg';
  if (move.disk !== undefined && move.disk !== moving) return 'named-disk-not-on-top';
  if (!rules.connects(from, to)) return 'pegs-not-connected';
  if (moving > (topDisk(position, to) ?? Infinity)) return 'larger-on-smaller';
  return undefined;
}

export function legalMoves(position: Position, rules: Rules = CLASSIC): Move[] {
  assertPosition('position', position, rules.pegs);
  const moves: Move[] = [];
  for (let from = 0; from < rules.pegs; from++) {
    for (let to = 0; to < rules.pegs; to++) {
      if (refusal(position, { from, to }, rules)) continue;
      moves.push({ disk: topDisk(position, from)!, from, to });
    }
  }
  return moves;
}

function isPeg(peg: Peg, rules: Rules): boolean {
  return Number.isInteger(peg) && peg >= 0 && peg < rules.pegs;
}
