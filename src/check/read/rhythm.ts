import { NO_SUCH_PEG, turnedRound, type MoveList } from '../move-list.ts';

/**
 * How many moves use another pair of pegs than the two moves before them. A shortest solution takes
 * the three pairs in turn, whatever the pegs are called, and one slip spoils only its neighbours.
 */
export function beats({ from, to }: MoveList): number {
  const pair = (index: number): number => from[index]! + to[index]!;
  let count = 0;
  for (let index = 0; index < from.length; index++) {
    if (pair(index) !== pair(index - 1) && pair(index) !== pair(index - 2)) count++;
  }
  return count;
}

/** How many moves from the first are those of some shortest solution, read in either direction. */
export function routeLength(moves: MoveList): number {
  return Math.max(routeForwards(moves), routeForwards(turnedRound(moves)));
}

function routeForwards({ from, to }: MoveList): number {
  const [start, next] = [from[0], to[0]];
  if (start === undefined || start === next || Math.max(start, next!) === NO_SUCH_PEG) return 0;
  const circle = [start, 3 - start - next!, next];
  let k = 1;
  // The binary solution: k's bits give move k's pegs, on a circle that the first move has fixed.
  while (
    from[k - 1] === circle[(k & (k - 1)) % 3] &&
    to[k - 1] === circle[((k | (k - 1)) + 1) % 3]
  ) {
    k++;
  }
  return k - 1;
}
