import { describe, expect, test } from 'vitest';
import { walkCircle } from '../../src/hanoi/clockwise.ts';
import * as hanoi from '../../src/hanoi/index.ts';
import reference from '../fixtures/reference.json';
import { play, towerOn } from './search.ts';

const { solveRecursive, solveClockwise, solveWithStack, solveFast, solveInPlace } = hanoi;
const solvers = {
  solveRecursive,
  solveClockwise,
  solveWithStack,
  solveFast,
  solveInPlace: (disks) => solveInPlace(towerOn('disk', disks), [], []),
};

describe.each(Object.entries(solvers))('%s', (_, solve) => {
  test('makes the seven textbook moves for three disks', () => {
    const moves = [...solve(3)].map(({ disk, from, to }) => disk + 'ABC'[from] + 'ABC'[to]);
    expect(moves.join(' ')).toBe('1AC 2AB 1CB 3AC 1BA 2BC 1AC');
  });

  test('reaches the goal by legal moves, as few as the reference', () => {
    for (const [index, count] of reference.classic.entries()) {
      const positions = play(towerOn(0, index + 1), solve(index + 1));
      expect(positions.at(-1)).toEqual(towerOn(2, index + 1));
      expect(positions.length - 1).toBe(count);
      expect(hanoi.moveCount(index + 1)).toBe(BigInt(count));
    }
  });

  test('makes no moves for no disks', () => {
    expect([...solve(0)]).toEqual([]);
  });

  test.each([64, hanoi.MAX_DISKS - 1, hanoi.MAX_DISKS])('starts on %i disks at once', (disks) => {
    const expected = Array.from({ length: 20 }, (_, index) => hanoi.moveAt(disks, index + 1));
    expect([...solve(disks).take(20)]).toEqual(expected);
  });
});

test('the count for 64 disks is exact', () => {
  expect(hanoi.moveCount(64)).toBe(18_446_744_073_709_551_615n);
  expect(hanoi.moveCount(0)).toBe(0n);
});

test('the clockwise method on the wrong circle ends on the spare peg', () => {
  expect(play(towerOn(0, 3), walkCircle(3, [0, 1, 2])).at(-1)).toEqual(towerOn(1, 3));
});

test('the in-place solver changes the arrays one move at a time', () => {
  const pegs = [[2, 1, 0], [], []];
  const moves = solveInPlace(...pegs);
  moves.next();
  expect(pegs).toEqual([[2, 1], [], [0]]);
  expect([...moves]).toHaveLength(6);
  expect(pegs).toEqual([[], [], [2, 1, 0]]);
});
