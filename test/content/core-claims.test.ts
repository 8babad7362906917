// The facts that the six core chapters state in words, checked against the code.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { momentsOf, stackAfter } from '../../src/figures/calls.ts';
import { pegName } from '../../src/figures/words.ts';
import { circleFor, walkCircle } from '../../src/hanoi/clockwise.ts';
import { checkMoves, moveCount, solveRecursive } from '../../src/hanoi/index.ts';

const printed = (id) =>
  JSON.parse(readFileSync(`content/examples/${id}/outputs.json`, 'utf8')).ts.stdout;
const moves = (disks) => [...solveRecursive(disks)];
const sizes = [1, 2, 3, 4, 5, 6, 7, 8];

test.each(['solver', 'explicit-stack', 'clockwise-solver'])(
  '%s prints the module’s three-disk solution',
  (id) => {
    expect(printed(id)).toBe(
      moves(3)
        .map(({ from, to }) => `${pegName(from)} --> ${pegName(to)}\n`)
        .join(''),
    );
  },
);

test('three disks move in the order 1 2 1 3 1 2 1', () => {
  expect(
    printed('numbered-moves')
      .match(/(?<=disk )\d/g)
      .join(' '),
  ).toBe('1 2 1 3 1 2 1');
});

test.each(sizes)('%i disks take 2ⁿ⁺¹ − 1 calls stopping at 0, and 2ⁿ − 1 stopping at 1', (n) => {
  const count = (base, kind) => momentsOf(n, base).filter(({ event }) => event === kind).length;
  expect([count(0, 'call'), count(1, 'call')]).toEqual([2 ** (n + 1) - 1, 2 ** n - 1]);
  expect(count(0, 'move')).toBe(count(1, 'move'));
});

test('ten disks never have more than eleven cards, and three begin with four calls', () => {
  expect(Math.max(...momentsOf(10, 0).map((moment) => stackAfter(moment).length))).toBe(11);
  expect(momentsOf(3, 0).findIndex(({ event }) => event !== 'call')).toBe(4);
});

test('disk 1 visits A C B A C with three disks, and A B C A B C with four', () => {
  const tour = (n) =>
    `A${moves(n)
      .filter(({ disk }) => disk === 1)
      .map(({ to }) => pegName(to))
      .join('')}`;
  expect([tour(3), tour(4)]).toEqual(['ACBAC', 'ABCABCABC']);
});

test.each(sizes)('with %i disks the wrong circle ends on B, and disk d moves 2ⁿ⁻ᵈ times', (n) => {
  expect(checkMoves(n, walkCircle(n, circleFor(n + 1))).verdict).toBe('wrong-peg');
  for (let d = 1; d <= n; d++)
    expect(moves(n).filter(({ disk }) => disk === d)).toHaveLength(2 ** (n - d));
});

test('the temple takes about 585 billion years, some forty times the age of the universe', () => {
  const years = Number(moveCount(64)) / (365.25 * 24 * 3600);
  expect(Math.round(years / 1e9)).toBe(585);
  expect(Math.round(years / 13.8e9 / 10) * 10).toBe(40);
});

test('int, double and long are right up to 31, 53 and 63 disks and no further', () => {
  const rows = [...printed('number-limits').matchAll(/T\((\d+)\) = (\S+)/g)];
  const errors = rows.map(([, n, value]) => [Number(n), BigInt(value) === moveCount(Number(n))]);
  expect(errors).toEqual([
    [31, true],
    [32, false],
    [53, true],
    [54, false],
    [63, true],
    [64, false],
  ]);
  expect(BigInt(rows[3][2]) - moveCount(54)).toBe(1n);
});
