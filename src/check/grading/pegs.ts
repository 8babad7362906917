import type { Move } from '../../hanoi/types.ts';
import { firstDifference } from './compare.ts';
import { arrow } from './moves.ts';
import type { Judge } from './types.ts';

/** A driver prints `@ A - 0` when disk 0 leaves peg A, and `@ C + 0` when it arrives on C. */
const CHANGE = /@ ([ABC]) ([+-]) (\S+)$/gm;

/** Two changes make a move, in either order: `to.push(top(from)); from.pop()` is as good as any. */
function* movesMade(stdout: string): Generator<string> {
  const changes = stdout.matchAll(CHANGE);
  for (const first of changes) {
    const pair = [first, changes.next().value].filter((change) => change !== undefined);
    const [taken, put] = ['-', '+'].map((sign) => pair.find((change) => change[2] === sign));
    yield taken && put && taken[3] === put[3]
      ? `${taken[1]} --> ${put[1]}`
      : pair.map(([change]) => change.slice(2)).join(', ');
  }
}

/** The pegs that a driver watches change by exactly these moves, whatever the program prints. */
export function movesDisks(solution: () => Iterable<Move>): Judge {
  return async ({ stdout }) => {
    const fault = await firstDifference('move', Array.from(solution(), arrow), movesMade(stdout));
    if (fault?.got === undefined)
      return fault?.at === 1 ? { ...fault, reason: 'pegs-untouched' } : fault;
    return fault.got.includes('-->') ? fault : { ...fault, reason: 'not-a-move' };
  };
}
