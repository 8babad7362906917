import { bestMove, movesLeft } from '../hanoi/best-move.ts';
import { afterMove, allOn, topDisk, tower } from '../hanoi/position.ts';
import { CLASSIC, refusal, type Rules } from '../hanoi/rules.ts';
import type { Attempt, Move, Position } from '../hanoi/types.ts';
import { pegName } from './words.ts';

/** What a playable board is playing. */
export interface Game {
  readonly rules: Rules;
  readonly start: Position;
  /** The fewest moves known to solve it. */
  readonly best: bigint;
  /** The first move of a shortest way to finish. */
  hint(position: Position): Move | undefined;
}

export function classicGame(start: Position | number): Game {
  const position = typeof start === 'number' ? tower(start) : start;
  return { rules: CLASSIC, start: position, best: movesLeft(position), hint: bestMove };
}

/** A game in a link is two letters for each move: `ACAB` is A to C, then A to B. */
export const writeMove = ({ from, to }: Attempt): string => pegName(from) + pegName(to);

export interface Played {
  readonly moves: Move[];
  /** The start, then the position after each move. */
  readonly positions: Position[];
  readonly position: Position;
  readonly solved: boolean;
}

/** Plays written moves, up to the first that is not legal. */
export function play({ rules, start }: Game, written: string): Played {
  const moves: Move[] = [];
  const positions = [start];
  let position = start;
  for (let at = 0; at < written.length; at += 2) {
    const [from, to] = [written.charCodeAt(at) - 65, written.charCodeAt(at + 1) - 65];
    if (refusal(position, { from, to }, rules)) break;
    const move = { disk: topDisk(position, from)!, from, to };
    position = afterMove(position, move);
    moves.push(move);
    positions.push(position);
  }
  return { moves, positions, position, solved: allOn(position, rules.pegs - 1) };
}

/** The `moves` setting of a figure with a board. */
export function movesSetting<S>(game: (state: S) => Game): {
  initial: string;
  accepts: (text: string, state: S) => boolean;
} {
  return {
    initial: '',
    accepts: (text, state) => play(game(state), text).moves.length * 2 === text.length,
  };
}
