import { allOn, topDisk, tower } from './position.ts';
import { refusal, type Refusal } from './rules.ts';
import { solveClockwise } from './clockwise.ts';
import { GOAL, SPARE, type Attempt, type Position } from './types.ts';

export interface Verdict {
  readonly verdict: 'optimal' | 'solved-not-optimal' | 'illegal' | 'wrong-peg' | 'unfinished';
  /** How many moves were played: all of them, or those before the first bad one. */
  readonly movesPlayed: number;
  /** Where the disks stand after those moves. */
  readonly position: Position;
  /** The first move that is not the shortest solution's, counting from 1. */
  readonly firstDetour?: number;
  /** The first move that breaks a rule, counting from 1. */
  readonly firstBadMove?: number;
  readonly reason?: Refusal;
}

/** Plays the moves from the starting position and judges them. Reads no further than a bad move. */
export function checkMoves(disks: number, moves: Iterable<Attempt>): Verdict {
  const position = [...tower(disks)];
  if (typeof moves?.[Symbol.iterator] !== 'function') {
    throw new TypeError('moves must be an iterable of { from, to }');
  }
  const shortest = solveClockwise(disks);
  let movesPlayed = 0;
  let detour: { firstDetour: number } | undefined;

  for (const move of moves) {
    if (typeof move?.from !== 'number' || typeof move.to !== 'number') {
      throw new TypeError(`moves[${movesPlayed}] must be { from, to }, with pegs numbered 0 to 2`);
    }
    const reason = refusal(position, move);
    if (!detour) {
      const best = shortest.next().value as Attempt | undefined;
      const onRoute = !reason && best?.from === move.from && best.to === move.to;
      if (!onRoute) detour = { firstDetour: movesPlayed + 1 };
    }
    if (reason) {
      const firstBadMove = movesPlayed + 1;
      return { verdict: 'illegal', movesPlayed, position, ...detour, firstBadMove, reason };
    }
    position[topDisk(position, move.from)! - 1] = move.to;
    movesPlayed++;
  }
  return { verdict: judgeEnd(position, !detour), movesPlayed, position, ...detour };
}

function judgeEnd(position: Position, keptToRoute: boolean): Verdict['verdict'] {
  if (allOn(position, GOAL)) return keptToRoute ? 'optimal' : 'solved-not-optimal';
  return allOn(position, SPARE) ? 'wrong-peg' : 'unfinished';
}
