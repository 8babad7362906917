import { expect, test } from 'vitest';
import {
  byCall,
  byOutput,
  failingStep,
  nextVisit,
  outOfCall,
  overCall,
  stepPrinting,
} from '../../src/trace/navigate.ts';
import { fibonacci, hanoi, traced } from './programs.ts';

/** The steps that a stride visits until it can go no further. */
function walk(trace, stride, from, direction) {
  const to = stride(trace, from, direction);
  return to === from ? [] : [to, ...walk(trace, stride, to, direction)];
}

test('over stays in the current call, forwards and backwards', async () => {
  const trace = await hanoi(3);
  const { first, last } = trace.calls[1];
  const own = [...trace.steps].flatMap((step, index) =>
    step.call === trace.calls[1] ? [index] : [],
  );
  expect(walk(trace, overCall, first + 1, 1).filter((step) => step <= last)).toEqual(own.slice(2));
  expect(own.slice(1, -1).map((step) => overCall(trace, step, -1))).toEqual(own.slice(0, -2));
});

test('over passes both calls of one line, and crosses a call from either end', async () => {
  const trace = await fibonacci(4);
  const { first, last } = trace.calls[1];
  expect(overCall(trace, first + 1, 1)).toBe(last);
  expect(overCall(trace, first, 1)).toBe(last);
  expect(overCall(trace, last, -1)).toBe(first);
});

test('out climbs the stack one call at a time', async () => {
  const trace = await hanoi(2);
  const climbed = trace.calls.slice(0, 4).reverse();
  const inside = climbed[0].first + 1;
  expect(walk(trace, outOfCall, inside, 1)).toEqual(climbed.map(({ last }) => last));
  expect(walk(trace, outOfCall, inside, -1)).toEqual(climbed.map(({ first }) => first));
});

test('the keys for calls and for output reach every one of them', async () => {
  const trace = await hanoi(3);
  const prints = [...trace.steps].flatMap(({ kind }, index) => (kind === 'output' ? [index] : []));
  expect(walk(trace, byCall, 0, 1)).toEqual(trace.calls.slice(1).map(({ first }) => first));
  expect(walk(trace, byOutput, 0, 1)).toEqual(prints);
  expect(walk(trace, byOutput, trace.steps.length - 1, -1)).toEqual(prints.toReversed());
  expect([2, 3].map((offset) => stepPrinting(trace, offset))).toEqual(prints.slice(0, 2));
});

test('a line leads to its next visit, and round again after the last', async () => {
  const trace = await traced(({ line }) => [1, 2, 1, 2].forEach((number) => line(number)));
  expect([nextVisit(trace, 1, 1), nextVisit(trace, 3, 1), nextVisit(trace, 2, 7)]).toEqual([
    3, 1, 2,
  ]);
});

test('a failure is found where it was thrown, not where it came out', async () => {
  const trace = await traced(({ events }) =>
    events.push(
      ['call', 1, 'f', []],
      ['call', 4, 'g', []],
      ['throw', 5, null, null],
      ['throw', 2, null, null],
    ),
  );
  expect(trace.steps.get(failingStep(trace)).line).toBe(5);
});
