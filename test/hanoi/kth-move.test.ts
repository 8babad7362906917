import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as hanoi from '../../src/hanoi/index.ts';
import reference from '../fixtures/reference.json';
import { play, towerOn } from './search.ts';

const { moveAt, positionAt, moveCount } = hanoi;

test.each(reference.kthMove)('move $k of $disks disks is the reference’s', (known) => {
  expect(moveAt(known.disks, BigInt(known.k))).toEqual(known.move);
  expect(positionAt(known.disks, BigInt(known.k)).join('')).toBe(known.positionAfter);
});

test.each([0, 1, 2, 5, 8])('every move and position of %i disks agrees with playing', (disks) => {
  const moves = [...hanoi.solveRecursive(disks)];
  const positions = play(towerOn(0, disks), moves);
  expect(moves.map((_, index) => moveAt(disks, index + 1))).toEqual(moves);
  expect(positions.map((_, k) => positionAt(disks, k))).toEqual(positions);
});

test('in a tall tower, move k is the best move and leads to position k', () => {
  const places = fc
    .integer({ min: 1, max: 100 })
    .chain((disks) => fc.tuple(fc.constant(disks), fc.bigInt(1n, moveCount(disks))));
  fc.assert(
    fc.property(places, ([disks, k]) => {
      const [before, move] = [positionAt(disks, k - 1n), moveAt(disks, k)];
      expect(play(before, [move]).at(-1)).toEqual(positionAt(disks, k));
      expect(hanoi.bestMove(before)).toEqual(move);
      expect(hanoi.movesLeft(before)).toBe(moveCount(disks) - k + 1n);
    }),
  );
});
