import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as hanoi from '../../src/hanoi/index.ts';
import { refusal } from '../../src/hanoi/rules.ts';
import { movesFrom, positionsOf } from './search.ts';

const { checkMoves, legalMoves, NEIGHBOURS } = hanoi;
const moves = (text) =>
  text.split(' ').map(([from, to]) => ({ from: 'ABCD'.indexOf(from), to: 'ABCD'.indexOf(to) }));

test.each([
  ['AB AC BC', { verdict: 'optimal', movesPlayed: 3, position: [2, 2] }],
  ['AB AC BA AC', { verdict: 'solved-not-optimal', movesPlayed: 4, firstDetour: 3 }],
  ['AB AC BC CA AC', { verdict: 'solved-not-optimal', firstDetour: 4 }],
  ['AC AB CB', { verdict: 'wrong-peg', position: [1, 1], firstDetour: 1 }],
  ['AB AC', { verdict: 'unfinished', position: [1, 2] }],
  ['AB AB', { verdict: 'illegal', firstBadMove: 2, reason: 'larger-on-smaller', movesPlayed: 1 }],
  ['BC', { verdict: 'illegal', firstBadMove: 1, reason: 'empty-peg', position: [0, 0] }],
  ['AA', { verdict: 'illegal', reason: 'same-peg' }],
  ['AD', { verdict: 'illegal', reason: 'no-such-peg' }],
])('two disks moved %s are judged %j', (text, verdict) => {
  expect(checkMoves(2, moves(text))).toMatchObject(verdict);
});

test('a move that names a buried disk is illegal', () => {
  expect(checkMoves(2, [{ disk: 2, from: 0, to: 2 }]).reason).toBe('named-disk-not-on-top');
});

test('no moves solve no disks, and leave any others unfinished', () => {
  expect(checkMoves(0, []).verdict).toBe('optimal');
  expect(checkMoves(64, []).verdict).toBe('unfinished');
});

test('the shortest solution has no detour', () => {
  expect(checkMoves(10, hanoi.solveFast(10))).toEqual({
    verdict: 'optimal',
    movesPlayed: 1023,
    position: new Array(10).fill(2),
  });
});

test('an endless list is read no further than its first bad move', () => {
  function* forEver() {
    for (;;) yield { from: 0, to: 1 };
  }
  expect(checkMoves(64, forEver()).firstBadMove).toBe(2);
});

test('a jump over the middle peg is refused where only neighbours connect', () => {
  expect(refusal([0], { from: 0, to: 2 }, NEIGHBOURS)).toBe('pegs-not-connected');
});

test('the legal moves are those that the search makes, under any rules', () => {
  const rules = [hanoi.CLASSIC, NEIGHBOURS, hanoi.CYCLIC_ONE_STEP, hanoi.frameStewart(5)];
  fc.assert(
    fc.property(positionsOf(6), fc.constantFrom(...rules), (position, variant) => {
      expect(new Set(legalMoves(position, variant))).toEqual(new Set(movesFrom(position, variant)));
    }),
  );
});
