// Each number is worked out here, and then looked for in the chapter's text.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { grayCode, inBinary } from '../../src/figures/binary/bits.ts';
import { dateOfMove } from '../../src/figures/binary/calendar.ts';
import { endsOf, routeBetween } from '../../src/figures/graph/route.ts';
import * as hanoi from '../../src/hanoi/index.ts';
import { allPositions, movesFrom, play, search, towerOn } from '../hanoi/search.ts';

const chapter = (slug) => readFileSync(`content/docs/${slug}.mdx`, 'utf8').replaceAll('**', '');
const [binary, graph, variants, beyond] = ['binary', 'state-graph', 'variants', 'beyond'].map(
  chapter,
);
const grouped = (value) => value.toLocaleString('en');
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const disksMoved = (disks) => Array.from(hanoi.solveRecursive(disks), ({ disk }) => disk);

test('the zeros at the end of k name the disk, and the Gray code flips its bit', () => {
  disksMoved(10).forEach((disk, before) => {
    expect(/0*$/.exec((before + 1).toString(2))[0]).toHaveLength(disk - 1);
    expect(grayCode(before) ^ grayCode(before + 1)).toBe(2 ** (disk - 1));
  });
  expect(binary).toContain(disksMoved(4).join(' '));
  expect(binary).toContain(`Move 12 is made by disk ${hanoi.moveAt(4, 12).disk}.`);
  expect(binary).toContain(
    upTo(8)
      .map((k) => inBinary(grayCode(k - 1), 3))
      .join(', '),
  );
  expect(binary).toContain(`reach for disk ${hanoi.moveAt(64, 10n ** 12n).disk}.`);
});

test('the temple keeps the dates that the chapter gives', () => {
  const firstYear = (disk) => dateOfMove(2n ** BigInt(disk - 1)).slice(0, 4);
  expect(binary).toContain(`Disk 33 had its turn in ${firstYear(33)}`);
  expect(binary).toContain(`disk 34 must wait until ${firstYear(34)}`);
  expect(hanoi.positionAt(64, 2n ** 63n - 1n)).toEqual([...towerOn(1, 63), 0]);
});

test('the graph has the sizes that the chapter gives, and nowhere is further than the start', () => {
  const edges = (disks) =>
    allPositions(disks).flatMap((position) => movesFrom(position)).length / 2;
  for (const disks of upTo(7)) {
    expect(edges(disks)).toBe((3 * (3 ** disks - 1)) / 2);
    expect(Math.max(...search(towerOn(2, disks)).values())).toBe(2 ** disks - 1);
  }
  expect(graph).toContain(`For three disks that is ${edges(3)}.`);
  expect(graph).toContain(`the ${grouped(search(towerOn(0, 7)).size)} positions`);
  expect(graph).toContain(`Twenty disks have ${grouped(3 ** 20)}`);
});

test('moving the largest disk twice saves what the chapter says', () => {
  const lengths = (disks) => {
    const { from, to } = endsOf({ disks, from: '', to: '' });
    const { moves, direct } = routeBetween(from, to);
    expect(search(from).get(to.join(''))).toBe(moves.length);
    return [moves.length, direct.length];
  };
  expect(graph).toContain(`But ${lengths(3)[0]} are enough`);
  expect(graph).toContain(`= ${lengths(3)[1]} moves`);
  expect(graph).toContain(`takes ${lengths(7).join(' moves and the obvious route takes ')}.`);
});

test('the neighbours solution visits every position once', () => {
  const visited = play(towerOn(0, 5), [...hanoi.NEIGHBOURS.solve(5)], hanoi.NEIGHBOURS);
  expect(visited.map(String).sort()).toEqual(allPositions(5).map(String).sort());
});

test('the variants have the counts that the chapter gives', () => {
  for (const { moveCount } of [hanoi.CYCLIC_ONE_STEP, hanoi.CYCLIC_TWO_STEPS]) {
    expect(variants).toContain(upTo(5).map(moveCount).join(', '));
    expect(Number(moveCount(31)) / Number(moveCount(30))).toBeCloseTo(1 + Math.sqrt(3), 6);
  }
  const { moveCount } = hanoi.frameStewart(4);
  expect(variants).toContain(`can now be done in ${moveCount(5)},`);
  expect(variants).toContain(`they need ${grouped(moveCount(64))} moves`);
  expect(moveCount(64) / 3600n).toBe(5n);
});

test.each([4, 5, 6])('a search agrees with Frame–Stewart on every board with %i pegs', (pegs) => {
  const rules = hanoi.frameStewart(pegs);
  for (const disks of upTo(6)) {
    const fewest = search(towerOn(0, disks), rules).get(towerOn(pegs - 1, disks).join(''));
    expect(BigInt(fewest)).toBe(rules.moveCount(disks));
  }
});

test('the other recursions cost what the chapter says', () => {
  const calls = (n) => (n === 0 ? 1 : 1 + 2 * calls(n - 1));
  expect(beyond).toContain(`The tree of ${calls(3)} calls`);
  expect(BigInt(calls(30))).toBe(hanoi.moveCount(31));
  expect(beyond).toContain(`${grouped(upTo(10).reduce((a, b) => a * b))} arrangements`);
  expect(beyond).toContain(`only ${Math.ceil(Math.log2(1e6))} for a million`);
  expect(beyond).toContain(`about ${Math.round((1e6 * (1e6 - 1)) / 2 / 1e9)} billion`);
});
