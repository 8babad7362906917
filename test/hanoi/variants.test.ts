import { describe, expect, test } from 'vitest';
import * as hanoi from '../../src/hanoi/index.ts';
import reference from '../fixtures/reference.json';
import { play, search, towerOn } from './search.ts';

const { frameStewart, frameStewartSplit, NEIGHBOURS } = hanoi;
const variants = {
  classic: hanoi.CLASSIC,
  adjacentOnly: NEIGHBOURS,
  cyclicOneStep: hanoi.CYCLIC_ONE_STEP,
  cyclicTwoSteps: hanoi.CYCLIC_TWO_STEPS,
  fourPegs: frameStewart(4),
  fivePegs: frameStewart(5),
  sixPegs: frameStewart(6),
};

test.each(Object.keys(variants).slice(0, -1))('the counts of %s are the reference’s', (name) => {
  const counts = reference[name].map((_, index) => variants[name].moveCount(index + 1));
  expect(counts).toEqual(reference[name].map(BigInt));
});

describe.each(Object.entries(variants))('%s', (_, variant) => {
  const goal = variant.pegs - 1;

  test('is solved by legal moves, as many as its count says', () => {
    for (let disks = 0; disks <= (variant.pegs > 3 ? 24 : 7); disks++) {
      const positions = play(towerOn(0, disks), variant.solve(disks), variant);
      expect(positions.at(-1)).toEqual(towerOn(goal, disks));
      expect(BigInt(positions.length - 1)).toBe(variant.moveCount(disks));
    }
  });

  test('counts as few moves as a search finds', () => {
    for (let disks = 0; disks <= 5; disks++) {
      const fewest = search(towerOn(0, disks), variant).get(towerOn(goal, disks).join(''));
      expect(variant.moveCount(disks)).toBe(BigInt(fewest));
    }
  });

  test.each([64, hanoi.MAX_DISKS])('starts on %i disks at once', (disks) => {
    expect(play(towerOn(0, disks), variant.solve(disks).take(5), variant)).toHaveLength(6);
  });

  test('refuses a bad number of disks at the call', () => {
    expect(() => variant.solve(-1)).toThrow('disks must be a whole number from 0 to 1000');
    expect(() => variant.moveCount(2.5)).toThrow('disks must be a whole number from 0 to 1000');
  });
});

test('with neighbouring pegs only, the solution visits every position', () => {
  const positions = play(towerOn(0, 5), NEIGHBOURS.solve(5), NEIGHBOURS);
  expect(new Set(positions.map(String)).size).toBe(3 ** 5);
});

test.each([4, 5, 6])('with %i pegs, no split is better than the one chosen', (pegs) => {
  const counts = (variant) => Array.from({ length: 81 }, (_, disks) => variant.moveCount(disks));
  const all = counts(frameStewart(pegs));
  const fewer = counts(pegs === 4 ? hanoi.CLASSIC : frameStewart(pegs - 1));
  for (let disks = 1; disks <= 80; disks++) {
    const costs = all.slice(0, disks).map((moves, parked) => 2n * moves + fewer[disks - parked]);
    expect(costs[frameStewartSplit(disks, pegs)]).toBe(all[disks]);
    expect(costs.filter((cost) => cost < all[disks])).toEqual([]);
  }
});
