import { MAX_EVENTS, MAX_VALUE_LENGTH } from '../../../src/trace/events.ts';
import { test as base, expect } from '../../support/harness.ts';
import { shownAtOutput } from '../cards.ts';
import { replay } from '../replay.ts';

const test = base.extend({
  traced: ({ run }, use) =>
    use(async (source, job = {}) => {
      const result = await run({ language: 'ts', source, trace: true, ...job });
      return { ...result, ...replay(result) };
    }),
});
const outline = (calls) => calls.map((c) => `${c.depth} ${c.name} ${c.exit} ${c.value}`);

test('functions, arrows, methods and constructors are calls with their names', async ({
  traced,
}) => {
  const { calls } = await traced(`
    class Peg { constructor(public disks = [1]) {} top() { return this.disks[0]; } }
    const double = (n: number) => n * 2;
    const tools = { half({ n }, ...rest) { return n / 2; } };
    [new Peg().top()].map((n) => double(tools.half({ n }, 'x')));`);
  expect(outline(calls)).toEqual([
    '1 new Peg return null',
    '1 Peg.top return 1',
    '1 <anonymous> return 1',
    '2 half return 0.5',
    '2 double return 1',
  ]);
  expect(calls[1].states).toEqual([{ this: 'Peg {disks: [1]}' }]);
  expect(calls[3].args).toEqual({ n: '1', rest: "['x']" });
});

test('a loop is a step each time it tests its condition', async ({ traced }) => {
  const { top } = await traced(
    'let n = 0;\nwhile (n < 2)\n  n++;\nfor (let i = 0; i < 2; i++)\n  n--;',
  );
  expect(top.lines).toEqual([1, 2, 3, 2, 3, 2, 4, 5, 4, 5, 4]);
});

test('a variable shows from its declaration to the end of its block', async ({ traced }) => {
  const source = 'let x = 1;\n{ 0;\n let x = 2;\n 0; }\n0;';
  for (const shared of [false, true]) {
    const { top } = await traced(source, { shared });
    expect(top.states).toEqual([{ x: '2' }, { x: '1' }]);
  }
});

test('a generator leaves the stack at each yield, with those that delegate to it', async ({
  traced,
}) => {
  const { calls, open } = await traced(`
    function* inner() { yield 1; }
    function* outer() { yield* inner(); }
    const all = [...outer()];`);
  expect(outline(calls)).toEqual([
    '1 outer yield 1',
    '2 inner yield 1',
    '1 outer return null',
    '2 inner return null',
  ]);
  expect(open).toEqual([]);
});

test('async functions that take turns do not pile up', async ({ traced }) => {
  const { calls } = await traced(
    `const f = async (n) => { await 0; return n; }; await Promise.all([f(1), f(2)]);`,
  );
  expect(outline(calls)).toEqual([
    '1 f yield null',
    '1 f yield null',
    '1 f return 1',
    '1 f return 2',
  ]);
});

test('a caught error closes its calls, and an uncaught one leaves them open', async ({
  traced,
}) => {
  const { calls, open } = await traced(
    `const f = (n) => (n ? f(n - 1) : null.x); try { f(1); } catch {} f(1);`,
  );
  expect(calls.map(({ exit }) => exit)).toEqual(['throw', 'throw', undefined, undefined]);
  expect(open).toHaveLength(2);
});

test('showing a value runs none of the reader’s code', async ({ traced }) => {
  const { stdout, top } = await traced(`
    const spy = () => console.log('ran');
    const proxy = new Proxy({}, new Proxy({}, { get: spy }));
    const heir = Object.create(proxy);
    const odd = { get x() { spy(); }, toString: spy, [Symbol.iterator]: spy };
    const list = Object.defineProperty([1, 2], 0, { get: spy });
    const map = new (class Tally extends Map { entries() { spy(); } })([['a', new Set([1n])]]);
    const cycle = []; cycle.push(cycle);
    0;`);
  expect(stdout).toBe('');
  expect(top.states.at(-1)).toEqual({
    proxy: 'Proxy {…}',
    heir: 'Proxy {…}',
    odd: '{x: [Getter], toString: [Function: spy]}',
    list: '[[Getter], 2]',
    map: "Tally {'a' => Set {1n}}",
    cycle: '[[Circular]]',
  });
});

test('huge values are cut short', async ({ traced }) => {
  const { top } = await traced(`
    const list = Array(1e6).fill(7), text = 'x'.repeat(1e7), big = 7n ** 100000n;
    const memo = Object.fromEntries(list.slice(0, 1e5).entries());
    for (let i = 0; i < 2000; i++);`);
  const { list, text, big, memo } = top.states.at(-1);
  expect([text, big]).toEqual(["'…' (length 10000000)", '…n']);
  expect([list.length, memo.length]).toEqual([MAX_VALUE_LENGTH, MAX_VALUE_LENGTH]);
});

test('past the trace limit the program runs on to its end', async ({ run }) => {
  const source = 'function f() { while (limit-- > 0); } limit = 1e6; f(); console.log(limit)';
  const { trace, stdout } = await run({ language: 'js', source, trace: true });
  expect([stdout, trace.full, trace.events.length]).toEqual(['-1\n', true, MAX_EVENTS]);
});

test('an earlier cell’s function is not stepped, since its lines are elsewhere', async ({
  traced,
}) => {
  await traced('function earlier() { return 1; }', { shared: true });
  const { calls, stdout } = await traced('console.log(earlier())', { shared: true });
  expect([calls, stdout]).toEqual([[], '1\n']);
});

test('a program that cannot be instrumented still runs', async ({ traced }) => {
  const source = 'function f() { var g; function g() {} return 1; } console.log(f())';
  expect(await traced(source)).toMatchObject({
    stdout: '1\n',
    trace: { untraceable: 'cannot-parse' },
  });
});

test('a program that changes how JSON is written is traced all the same', async ({ traced }) => {
  const { outcome, stdout, calls } = await traced(`
    Object.prototype.toJSON = JSON.stringify = () => console.log('called');
    const double = (n) => n * 2;
    console.log(double(4));`);
  expect([outcome, stdout]).toEqual(['ok', '8\n']);
  expect(outline(calls)).toEqual(['1 double return 8']);
});

test('a waiting card follows a variable that an inner function assigns to', async ({ traced }) => {
  const result = await traced(`
    let moves = 0;
    function count(n) { moves++; console.log(); if (n > 1) count(n - 1); }
    count(2);`);
  expect(await shownAtOutput(result, 'moves')).toEqual([['1'], ['2']]);
});

test('a waiting card follows its list through a generator and a caught error', async ({
  traced,
}) => {
  const result = await traced(`
    function* pour(items) { items.push(1); console.log(); yield; items.push(2); console.log(); }
    function fail(items) { items.push(3); throw new Error(); }
    function replace(items) { items = [0]; console.log(); }
    const items = [];
    [...pour(items)];
    try { fail(items); } catch {}
    replace(items);`);
  expect(await shownAtOutput(result, 'items')).toEqual([
    ['[1]', '[1]'],
    ['[1, 2]', '[1, 2]'],
    ['[1, 2, 3]', '[0]'],
  ]);
});
