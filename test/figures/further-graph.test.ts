import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  nearestPosition,
  neighbourTowards,
  placeOf,
  readPosition,
} from '../../src/figures/graph/layout.ts';
import { routeBetween } from '../../src/figures/graph/route.ts';
import { VARIANTS } from '../../src/figures/variants/catalogue.ts';
import { searchForHint } from '../../src/figures/variants/search.ts';
import { allPositions, movesFrom, play, positionsOf, search, towerOn } from '../hanoi/search.ts';

const neighboursOf = (position, rules) =>
  movesFrom(position, rules).map(({ disk, to }) => position.with(disk - 1, to));

test('every edge of the graph is drawn one unit long', () => {
  for (const position of allPositions(5)) {
    for (const next of neighboursOf(position)) {
      const [a, b] = [placeOf(position), placeOf(next)];
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(316 / 31, 1);
    }
  }
});

test('a tap on a position of seven disks picks that position', () => {
  fc.assert(
    fc.property(positionsOf(7), (position) => {
      expect(nearestPosition(7, placeOf(position))).toEqual(position);
    }),
  );
});

test('the four arrow keys reach every neighbour of every position', () => {
  const arrows = [-1, 1].flatMap((way) => [
    { x: way, y: 0 },
    { x: 0, y: way },
  ]);
  for (const position of allPositions(5)) {
    const reached = arrows.map((arrow) => neighbourTowards(position, arrow)).filter(Boolean);
    expect(new Set(reached.map(String))).toEqual(new Set(neighboursOf(position).map(String)));
  }
});

test('a position may be typed in any case and width, but needs a letter for each disk', () => {
  expect(readPosition(' b, Ｃ a', 3)).toEqual([1, 2, 0]);
  expect(readPosition('BC', 3)).toBeUndefined();
  expect(readPosition('BCD', 3)).toBeUndefined();
});

test('the rival of a route that moves a disk twice is legal, arrives, and is longer', () => {
  const pairs = allPositions(4).flatMap((from) => allPositions(4).map((to) => [from, to]));
  const twice = pairs.filter(([from, to]) => routeBetween(from, to).direct);
  expect(twice.length).toBeGreaterThan(0);
  for (const [from, to] of twice) {
    const { moves, direct } = routeBetween(from, to);
    expect(play(from, direct).at(-1)).toEqual(to);
    expect(direct.length).toBeGreaterThan(moves.length);
  }
});

test.each(Object.entries(VARIANTS))(
  'a hint under %s brings the goal one move nearer',
  (_, rules) => {
    const goal = towerOn(rules.pegs - 1, 3);
    const left = (position) => search(position, rules).get(goal.join(''));
    expect(searchForHint(goal, rules)).toBeUndefined();
    for (const position of allPositions(3).filter(left)) {
      const next = play(position, [searchForHint(position, rules)], rules).at(-1);
      expect(left(next)).toBe(left(position) - 1);
    }
  },
);
