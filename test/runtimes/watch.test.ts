import { expect, test } from 'vitest';
import { MOST_HELD, WATCHED_AT_EACH_END } from '../../src/runtimes/limits.ts';
import { Watch } from '../../src/runtimes/worker/watch.ts';

/** Opens a call for each list, and one more that holds nothing. */
function holding(lists) {
  const updates = [];
  const watch = new Watch((...update) => updates.push(update));
  const keys = lists.map((list) => {
    watch.look();
    const [, , key] = watch.hold('list', list, () => list.join());
    watch.enter();
    return key;
  });
  return { watch, keys, updates };
}

function updatedAfterChangingAll(count) {
  const lists = Array.from({ length: count }, () => []);
  const { watch, updates } = holding(lists);
  for (const list of lists) list.push(1);
  watch.look();
  return updates.map(([key]) => key);
}

test('calls that hold one list share a key, and a change is told once', () => {
  const shared = [];
  const { watch, keys, updates } = holding([shared, [], shared]);
  shared.push(7);
  watch.look();
  watch.look();
  expect(keys).toEqual([0, 1, 0]);
  expect(updates).toEqual([[0, '7']]);
});

test('a list is no longer watched once its call runs again', () => {
  const lists = [[], []];
  const { watch, updates } = holding(lists);
  watch.leave();
  for (const list of lists) list.push(1);
  watch.look();
  expect(updates).toEqual([[0, '1']]);
});

test('a deep stack is watched at both ends, and a runaway one not at all', () => {
  const all = [...Array(MOST_HELD).keys()];
  expect(updatedAfterChangingAll(MOST_HELD)).toEqual([
    ...all.slice(0, WATCHED_AT_EACH_END),
    ...all.slice(-WATCHED_AT_EACH_END),
  ]);
  expect(updatedAfterChangingAll(MOST_HELD + 1)).toEqual([]);
});
