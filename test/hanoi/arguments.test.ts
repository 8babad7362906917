import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as hanoi from '../../src/hanoi/index.ts';

const takeDisks = [
  'solveRecursive',
  'solveClockwise',
  'solveWithStack',
  'solveFast',
  'moveCount',
  'moveAt',
  'positionAt',
  'checkMoves',
];

test.each(takeDisks)('%s refuses a bad number of disks at the call', (name) => {
  for (const disks of [-1, 2.5, 1001, NaN, Infinity, '3', 3n, null, undefined]) {
    expect(() => hanoi[name](disks, 1n)).toThrow(/^disks must be a whole number from [01] to 1000/);
  }
});

const shared = [];

test.each([
  ['moveCount', ['3'], 'but got "3"'],
  ['moveAt', [3, 0n], 'k must be a bigint from 1 to 7, but got 0n'],
  ['moveAt', [3, 8n], 'k must be a bigint from 1 to 7'],
  ['moveAt', [64, 2 ** 60], 'k must be a bigint'],
  ['moveAt', [0, 1n], 'disks must be a whole number from 1 to 1000'],
  ['positionAt', [3, 1.5], 'k must be a bigint from 0 to 7, but got 1.5'],
  ['distance', ['012', [0]], 'from must be an array with the peg of each disk'],
  ['distance', [[0], [3]], 'to[0] must be a whole number from 0 to 2, but got 3'],
  ['distance', [new Array(2), [0, 0]], 'from[0] must be a whole number'],
  ['shortestPath', [[0], [0, 0]], 'as many disks as each other, but have 1 and 2'],
  ['shortestPath', [[[3, 2, 1], [], []], [0]], 'from[0] must be a whole number'],
  ['bestMove', [[0], 3], 'goal must be a whole number from 0 to 2'],
  ['movesLeft', [[-1]], 'position[0] must be a whole number from 0 to 2'],
  ['legalMoves', [[4], hanoi.frameStewart(4)], 'position[0] must be a whole number from 0 to 3'],
  ['frameStewart', [7], 'pegs must be a whole number from 4 to 6'],
  ['frameStewartSplit', [5, 3], 'pegs must be a whole number from 4 to 6'],
  ['checkMoves', [3, 7], 'moves must be an iterable'],
  ['checkMoves', [3, ['AC']], 'moves[0] must be { from, to }'],
  ['solveInPlace', [[1], [2], []], 'spare.length must be a whole number from 0 to 0'],
  ['solveInPlace', [[1], shared, shared], 'three separate arrays'],
])('%s says what is wrong with its arguments (case %#)', (name, values, message) => {
  expect(() => hanoi[name](...values)).toThrow(message);
});

test('the manual lists every export', () => {
  const manual = readFileSync('docs/module.md', 'utf8');
  expect(Object.keys(hanoi).filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
