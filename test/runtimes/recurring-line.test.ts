import { expect, test } from 'vitest';
import { fatalEnding } from '../../src/runtimes/python/fatal.ts';
import { recurringLine } from '../../src/runtimes/worker/recurring-line.ts';

const times = (count, ...lines) => Array(count).fill(lines).flat();

test.each([
  ['the call that repeats, wherever the stack ended', [1, ...times(9, 4), 7], 4],
  ['the first of a cycle', [...times(20, 6, 2), 6], 2],
  ['the first of a cycle in a short trace', [6, 2, 6, 2, 6], 2],
  ['nothing, with no frames', [], undefined],
])('an overflow is blamed on %s', (_, lines, blamed) => {
  expect(recurringLine(lines)).toBe(blamed);
});

test('Python that dies as a call begins blames the call, not the def', () => {
  const dump = [3, ...times(50, 4)].map((line) => `  File "main.py", line ${line} in f\n`).join('');
  const error = new RangeError('Maximum call stack size exceeded');
  expect(fatalEnding(error, dump, 'main.py')).toMatchObject({ outcome: 'stack-overflow', line: 4 });
});
