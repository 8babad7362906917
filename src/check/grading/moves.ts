import type { Attempt, Move } from '../../hanoi/types.ts';
import { checkText } from '../check-text.ts';
import { attempts } from '../move-list.ts';
import { firstDifference } from './compare.ts';
import { linesOf } from './lines.ts';
import type { Judge } from './types.ts';

export const PEG_NAMES = ['A', 'B', 'C'] as const;

export const arrow = ({ from, to }: Attempt): string =>
  `${PEG_NAMES[from] ?? '?'} --> ${PEG_NAMES[to] ?? '?'}`;

/** The program prints these moves between pegs A, B and C, in any wording and among other text. */
export function printsMoves(disks: number, solution: () => Iterable<Move>): Judge {
  return async ({ stdout }) => {
    const expected = Array.from(solution(), arrow);
    const lines = [...linesOf(stdout)];
    // The book's own wording means what it says, even where another reading would be kinder.
    if (lines.every((line) => /^[ABC] --> [ABC]$/.test(line)))
      return firstDifference('move', expected, lines);

    const [reading] = checkText(stdout, { disks: disks || undefined, names: PEG_NAMES }).readings;
    if (!reading)
      return expected.length === 0
        ? undefined
        : { reason: 'no-moves', at: 1, expected: expected[0], got: lines[0] };
    const fault = await firstDifference(
      'move',
      expected,
      Array.from(attempts(reading.moves), arrow),
    );
    const { reason, firstBadMove } = reading.judgement;
    if (fault || reason !== 'named-disk-not-on-top') return fault;
    const at = firstBadMove!;
    const named = (disk: number): string => `${expected[at - 1]} (${disk})`;
    return {
      reason: 'wrong-disk',
      at,
      expected: named([...solution()][at - 1]!.disk),
      got: named(reading.moves.disk[at - 1]!),
    };
  };
}
