import { afterMove } from '../../hanoi/position.ts';
import { legalMoves, type Rules } from '../../hanoi/rules.ts';
import type { Move, Position } from '../../hanoi/types.ts';

/**
 * The first move of a shortest way to the last peg under any rules, by breadth-first search.
 * It may visit every position, so it is for small towers only.
 */
export function searchForHint(start: Position, rules: Rules): Move | undefined {
  // A position's number is its pegs, read as digits.
  const weights = start.map((_, index) => rules.pegs ** index);
  const seen = new Uint8Array(rules.pegs ** start.length);
  const goal = seen.length - 1;
  const number = start.reduce((sum, peg, index) => sum + peg * weights[index]!, 0);
  seen[number] = 1;
  if (number === goal) return undefined;

  const queue: { position: Position; number: number; first?: Move }[] = [
    { position: start, number },
  ];
  for (const { position, number, first } of queue) {
    for (const move of legalMoves(position, rules)) {
      const next = number + (move.to - move.from) * weights[move.disk - 1]!;
      if (next === goal) return first ?? move;
      if (seen[next]) continue;
      seen[next] = 1;
      queue.push({ position: afterMove(position, move), number: next, first: first ?? move });
    }
  }
  return undefined;
}
