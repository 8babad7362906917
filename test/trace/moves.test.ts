import { expect, test } from 'vitest';
import { positionAt, solveRecursive } from '../../src/hanoi/index.ts';
import { findListMoves } from '../../src/trace/list-moves.ts';
import { MoveTrack } from '../../src/trace/moves.ts';
import { PegRoles } from '../../src/trace/roles.ts';
import { hanoi, traced, trackOf } from './programs.ts';

/** Solves in three lists, with a step at which the disk is in none of them. */
const inPlace = (disks, goal = 2) =>
  traced(({ call, line }) => {
    const solve = (n, a, b, c) =>
      call('solve', { n, a, b, c }, () => {
        if (n === 0) return;
        solve(n - 1, a, c, b);
        line(3, { n, a, b, c });
        const disk = a.pop();
        line(4, { n, a, b, c, disk });
        c.push(disk);
        line(5, { n, a, b, c, disk });
        solve(n - 1, b, a, c);
      });
    for (const size of [disks].flat()) {
      const pegs = [Array.from({ length: size }, (_, i) => size - 1 - i), [], []];
      line(7, { pegs });
      solve(size, pegs[0], pegs[3 - goal], pegs[goal]);
      line(8, { pegs });
    }
  });

const lists = (...states) => traced(({ line }) => states.forEach((pegs) => line(1, { pegs })));

test('the towers at any step are those after the moves printed so far', async () => {
  const trace = await hanoi(12);
  const moves = await trackOf(trace, 12);
  for (const count of [1, 1023, 1024, 1025, 2048, 4095]) {
    const step = moves.list.steps[count - 1];
    expect([moves.countAt(step - 1), moves.countAt(step)]).toEqual([count - 1, count]);
    expect(moves.positionAfter(count)).toEqual(positionAt(12, BigInt(count)));
  }
});

test('the towers stand still from a move that breaks a rule', async () => {
  const moves = await trackOf(await hanoi(3), 3, { legal: 2 });
  expect(moves.positionAfter(7)).toEqual(positionAt(3, 2n));
});

test.each([[['A', 'B', 'C']], [[0, 1, 2]], [[1, 2, 3]]])(
  'roles follow the moves and not the names of parameters, with pegs %j',
  async (pegs) => {
    const trace = await hanoi(3, pegs);
    const roles = new PegRoles(trace, await trackOf(trace, 3));
    const [, outer, inner, , base] = trace.calls;
    expect([0, 1, 2, 3].map((index) => roles.ofParameter(inner, index))).toEqual([
      undefined,
      'from',
      'to',
      'spare',
    ]);
    expect(roles.ofCall(outer)).toEqual({ from: 0, spare: 1, to: 2 });
    expect(roles.ofCall(inner)).toEqual({ from: 0, spare: 2, to: 1 });
    expect(roles.ofCall(base)).toEqual({ from: 0, spare: 2, to: 1 });
  },
);

test('with arguments that name no peg, roles come from the moves alone', async () => {
  const trace = await hanoi(3, [{}, {}, {}]);
  const roles = new PegRoles(trace, await trackOf(trace, 3));
  expect(roles.ofCall(trace.calls[2])).toEqual({ from: 0, spare: 2, to: 1 });
  expect(roles.ofParameter(trace.calls[2], 1)).toBeUndefined();
});

test.each([1, 2, 3, 4, 7])('the moves of %i disks are read from three lists', async (disks) => {
  const moves = await MoveTrack.of(...(await findListMoves(await inPlace(disks))));
  expect(Array.from(moves.list.steps, (_, index) => moves.move(index))).toEqual([
    ...solveRecursive(disks),
  ]);
});

test('lists that end on the wrong peg are drawn there', async () => {
  const moves = await MoveTrack.of(...(await findListMoves(await inPlace(3, 1))));
  expect(moves.positionAfter(7)).toEqual([1, 1, 1]);
});

test('lists passed as arguments get their roles', async () => {
  const trace = await inPlace(3);
  const roles = new PegRoles(trace, await MoveTrack.of(...(await findListMoves(trace))));
  expect([1, 2, 3].map((index) => roles.ofParameter(trace.calls[1], index))).toEqual([
    'from',
    'spare',
    'to',
  ]);
  expect(roles.ofCall(trace.calls[2])).toEqual({ from: 0, spare: 2, to: 1 });
});

test('a larger disk pushed on a smaller one is a broken rule', async () => {
  const trace = await lists([[2, 1], [], []], [[2], [], [1]], [[], [], [1, 2]]);
  expect((await findListMoves(trace))[0]).toMatchObject({
    to: [2, 2],
    legal: 1,
    refusal: 'larger-on-smaller',
  });
});

test('lists that are copied, or are no tower, make no moves', async () => {
  expect(await findListMoves(await lists([[2, 1], [], []], [[], [], [2, 1]]))).toEqual([]);
  expect(await findListMoves(await lists([[5, 1], [], []], [[5], [], [1]]))).toEqual([]);
});

test('each of several towers is a game of its own', async () => {
  const games = await findListMoves(await inPlace([3, 2, 2]));
  expect(games.map(({ disks, steps, to }) => [disks, steps.length, to.at(-1)])).toEqual([
    [3, 7, 2],
    [2, 3, 2],
    [2, 3, 2],
  ]);
});
