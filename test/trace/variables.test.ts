import { expect, test } from 'vitest';
import { replay } from '../../src/trace/replay.ts';
import { findRunaway } from '../../src/trace/runaway.ts';
import { stackAt } from '../../src/trace/trace.ts';
import { allChangesAt, variablesAt } from '../../src/trace/variables.ts';

const traceOf = (...events) => replay({ events, outputLength: 1 });
const items = (value, key = 0) => [['items', value, key]];
/** The first variable of every card, at every step after the start. */
const cards = (trace) =>
  [...trace.steps].slice(1).map(({ index }) =>
    stackAt(trace, index)
      .map((frame) => variablesAt(trace, frame, index)[0]?.[1])
      .join(' '),
  );

test('a waiting card shows a change from the step that made it, and not before', async () => {
  const trace = await traceOf(
    ['line', 5, items('[]')],
    ['call', 1, 'fill', items('[]')],
    ['line', 2, items('[1]'), [[0, '[1]']]],
    ['output', 1],
    ['return', 3, null, items('[2]'), [[0, '[2]']]],
  );
  expect(cards(trace)).toEqual(['[]', '[] []', '[1] [1]', '[1] [1]', '[2] [2]', '[2]']);
  expect(allChangesAt(trace, 3)).toEqual([{ name: 'items', was: '[]', value: '[1]', key: 0 }]);
  expect(allChangesAt(trace, 4)).toEqual([]);
});

test('a key that is used again brings nothing of its earlier value', async () => {
  const trace = await traceOf(
    ['line', 5, items('[]')],
    ['call', 1, 'fill', []],
    ['return', 2, null, null, [[0, '[1]']]],
    ['line', 6, items('[7]')],
    ['call', 1, 'fill', []],
  );
  expect(cards(trace).slice(2, 5)).toEqual(['[1] ', '[7]', '[7] ']);
});

test('a call that an error passes through leaves with its list as it is', async () => {
  const trace = await traceOf(
    ['call', 1, 'outer', items('[]')],
    ['call', 4, 'inner', []],
    ['line', 5, null, [[0, '[1]']]],
    ['throw', 5, 'Error', null],
    ['throw', 2, 'Error', null],
  );
  expect(cards(trace)[4]).toBe(' [1]');
});

test('arguments come round again when they are equal, though each is a new list', async () => {
  const calls = Array.from({ length: 20 }, (_, key) => ['call', 1, 'fall', items('[1]', key)]);
  expect(findRunaway(await traceOf(...calls)).firstRepeat).toBe(1);
});
