import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestMove, distance, movesLeft, shortestPath } from '../../src/hanoi/index.ts';
import reference from '../fixtures/reference.json';
import { allPositions, play, positionsOf, search, towerOn } from './search.ts';

test.each(reference.shortest)('$from to $to takes $distance moves', (known) => {
  const positions = play(known.from, shortestPath(known.from, known.to));
  expect(distance(known.from, known.to)).toBe(BigInt(known.distance));
  expect(positions).toHaveLength(known.distance + 1);
  expect(positions.at(-1)).toEqual(known.to);
});

test('the distances of all pairs add up to the reference', { timeout: 60_000 }, () => {
  const sums = reference.sumOfAllPairDistances.map((_, index) => {
    const positions = allPositions(index + 1);
    let sum = 0n;
    for (const from of positions) for (const to of positions) sum += distance(from, to);
    return Number(sum);
  });
  expect(sums).toEqual(reference.sumOfAllPairDistances);
});

test.each([0, 1, 2, 3, 4])('every pair of %i-disk positions agrees with a search', (disks) => {
  for (const from of allPositions(disks)) {
    const [distances, routes] = [new Map(), new Map()];
    for (const to of allPositions(disks)) {
      const positions = play(from, shortestPath(from, to));
      distances.set(to.join(''), Number(distance(from, to)));
      routes.set(positions.at(-1).join(''), positions.length - 1);
    }
    expect(distances).toEqual(search(from));
    expect([...routes]).toEqual([...distances]);
  }
});

test('the largest disk moves twice when that is shorter', () => {
  const disks = [...shortestPath([1, 1, 0], [0, 0, 1])].map(({ disk }) => disk);
  expect(disks).toEqual([3, 1, 2, 1, 3]);
});

test('at 64 disks distance is a metric, and each first move of a path comes one closer', () => {
  fc.assert(
    fc.property(positionsOf(64), positionsOf(64), positionsOf(64), (a, b, c) => {
      expect(distance(a, b)).toBe(distance(b, a));
      expect(distance(a, c)).toBeLessThanOrEqual(distance(a, b) + distance(b, c));
      for (const [made, position] of play(a, shortestPath(a, b).take(3)).entries()) {
        expect(distance(position, b)).toBe(distance(a, b) - BigInt(made));
      }
    }),
  );
});

test('a path is not disturbed by later changes to its arguments', () => {
  const [from, to] = [towerOn(0, 3), towerOn(2, 3)];
  const path = shortestPath(from, to);
  from.fill(1);
  to.fill(1);
  expect(play(towerOn(0, 3), path).at(-1)).toEqual(towerOn(2, 3));
});

test.each([0, 1, 2])('the best move towards peg %i is optimal from every position', (goal) => {
  const distances = search(towerOn(goal, 5));
  for (const position of allPositions(5)) {
    const left = distances.get(position.join(''));
    const move = bestMove(position, goal);
    expect(movesLeft(position, goal)).toBe(BigInt(left));
    if (left === 0) expect(move).toBeUndefined();
    else expect(distances.get(play(position, [move])[1].join(''))).toBe(left - 1);
  }
});
