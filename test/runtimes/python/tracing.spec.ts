import { MAX_EVENTS, MAX_VALUE_LENGTH } from '../../../src/trace/events.ts';
import { shownAtOutput } from '../cards.ts';
import { replay } from '../replay.ts';
import { expect, test } from './python.ts';

const traced = { trace: true };
const only = ({ trace }, ...kinds) => trace.events.filter(([kind]) => kinds.includes(kind));
const callsAndExits = (result) =>
  only(result, 'call', 'return', 'yield', 'throw').map((event) =>
    event.slice(0, 3).join(' ').trim(),
  );

test('methods, lambdas and nested functions are calls, and library code is not', async ({
  python,
}) => {
  const result = await python(
    [
      'import json',
      'class Tower:',
      '    @staticmethod',
      '    def height(*pegs, top=1):',
      '        def inner(): return sum(map(lambda peg: 2, (peg for peg in pegs)))',
      '        return json.dumps(inner())',
      'Tower.height("A")',
    ],
    traced,
  );
  expect(callsAndExits(result)).toEqual([
    'call 4 Tower.height',
    'call 5 inner',
    'call 5 lambda',
    'return 5 2',
    'return 5 2',
    "return 6 '2'",
  ]);
  expect(Object.fromEntries(only(result, 'call')[0][3])).toEqual({ pegs: "('A',)", top: '1' });
});

test('a generator yields, resumes, returns and can be thrown into', async ({ python }) => {
  const result = await python(
    [
      'def moves():',
      '    yield 1',
      '    yield',
      'list(moves())',
      'paused = moves(); next(paused)',
      'try: paused.throw(ValueError)',
      'except ValueError: pass',
    ],
    traced,
  );
  const exits = callsAndExits(result).filter((event) => !event.startsWith('call'));
  expect(exits).toEqual(['yield 2 1', 'yield 3', 'return 3', 'yield 2 1', 'throw 2']);
});

test('a long statement is one step, and each turn of a loop is another', async ({ python }) => {
  const lines = ['n = max(', '    abs(1),', '    abs(2),', ')', 'while n: n -= 1', 'pass'];
  expect(only(await python(lines, traced), 'line')).toEqual([
    ['line', 1, null],
    ['line', 5, [['n', '2']]],
    ['line', 5, [['n', '1']]],
    ['line', 5, [['n', '0']]],
    ['line', 6, null],
  ]);
});

test('showing a value runs none of the reader’s code', async ({ python }) => {
  const result = await python(
    [
      'import collections, enum',
      'def spy(*_): print("ran")',
      'class Meta(type): __getattribute__ = __hash__ = __eq__ = __repr__ = spy',
      'class Peg(metaclass=Meta):',
      '    __repr__ = __str__ = __getattribute__ = spy',
      '    size = __class__ = property(spy)',
      'class Stack(list): __iter__ = __len__ = __getitem__ = __repr__ = spy',
      'class Count(int): __repr__ = __int__ = __index__ = spy',
      'class Slots: __slots__ = ("a", "unset")',
      'peg = Peg(); peg.name = "A"',
      'slots = Slots(); slots.a = 1',
      'def see(peg, stack, count, slots, role, queue, lazy): return next(lazy)',
      'print(see(peg, Stack([2]), Count(3), slots, enum.Enum("Role", "SPARE").SPARE,',
      '          collections.deque([1]), iter([7])))',
    ],
    traced,
  );
  expect(result).toMatchObject({ outcome: 'ok', stdout: '7\n' });
  expect(only(result, 'call')[0][3].map(([, value]) => value)).toEqual([
    "Peg(name='A')",
    'Stack([2])',
    'Count(3)',
    'Slots(a=1)',
    'Role.SPARE',
    'deque([1])',
    '<list_iterator>',
  ]);
});

test('huge and circular values are cut short', async ({ python }) => {
  const lines = [
    'def see(a, b, c): pass',
    'ring = []; ring.append(ring)',
    'see([0] * 10**6, 10**5000, ring)',
  ];
  const { a, b, c } = Object.fromEntries(only(await python(lines, traced), 'call')[0][3]);
  expect(a).toHaveLength(MAX_VALUE_LENGTH);
  expect([b, c]).toEqual(['≈1.0000e+5000', '[[[[…]]]]']);
});

test('tracing brings a RecursionError no sooner, and goes on after it', async ({ python }) => {
  const lines = [
    'def down(n, pegs):',
    '    print(n)',
    '    down(n + 1, pegs)',
    'try: down(1, [[[1]]])',
    'except RecursionError: (lambda: print("caught"))()',
  ];
  const [plain, stepped] = [await python(lines), await python(lines, traced)];
  expect(plain.stdout).toMatch(/\n99\d\ncaught\n$/);
  expect(stepped.stdout).toBe(plain.stdout);
  expect(only(stepped, 'call').length).toBe(only(stepped, 'throw', 'return').length);
  expect(callsAndExits(stepped).slice(-2)).toEqual(['call 5 lambda', 'return 5']);
});

test('a program runs on to its end after the trace is full', async ({ python }) => {
  // No variables to write out, so that even a slow machine fills the trace before its time is up.
  const lines = [
    `turns = iter(range(1, ${MAX_EVENTS}))`,
    'def spin():',
    '    while next(turns, 0):',
    '        pass',
    'spin()',
    'print("end")',
  ];
  const result = await python(lines, traced);
  expect(result).toMatchObject({ outcome: 'ok', stdout: 'end\n' });
  expect([result.trace.full, result.trace.events.length]).toEqual([true, MAX_EVENTS]);
});

test('a variable that becomes an equal value of another type is shown changing', async ({
  run,
}) => {
  const source =
    'def f(x):\n    x = True\n    x = 1.0\n    x = [1]\n    x.append(2)\n    return\n\nf(1)';
  const [call] = replay(await run({ language: 'python', source, trace: true })).calls;
  const shown = [call.args, ...call.states].map(({ x }) => x);
  expect([...new Set(shown)]).toEqual(['1', 'True', '1.0', '[1]', '[1, 2]']);
});

for (const [how, start, change, after] of [
  ['an inner function', '1', ['def bump(): nonlocal x; x = 2', 'bump()'], '2'],
  ['a method', '[]', ['x.append(1)'], '[1]'],
  ['del', '1', ['del x'], undefined],
]) {
  test(`a parameter that is never assigned is shown changed by ${how}`, async ({ python }) => {
    const lines = ['def f(x):', ...change.map((line) => `    ${line}`), '    pass', `f(${start})`];
    const [call] = replay(await python(lines, traced)).calls;
    expect([call.args.x, call.states.at(-1).x]).toEqual([start, after]);
  });
}

test('every call shows its own arguments, however alike or short-lived they are', async ({
  python,
}) => {
  const lines = [
    'def f(x): return',
    'for x in (1, True, 1.0, 0.0, -0.0, 1): f(x)',
    'for i in range(600): f(i + 0.5)',
  ];
  const { calls } = replay(await python(lines, traced));
  const halves = Array.from({ length: 600 }, (_, i) => `${i}.5`);
  expect(calls.map(({ args }) => args.x)).toEqual([
    ...['1', 'True', '1.0', '0.0', '-0.0', '1'],
    ...halves,
  ]);
});

test('a waiting card follows a nonlocal, a global and a list inside a dict', async ({ python }) => {
  const result = await python(
    [
      'total, pegs = 0, {"A": [1]}',
      'def outer():',
      '    count = 0',
      '    def inner():',
      '        nonlocal count',
      '        global total',
      '        count, total = count + 1, total + 5',
      '        pegs["A"].append(2)',
      '        print("changed")',
      '    inner()',
      'outer()',
    ],
    traced,
  );
  expect(await shownAtOutput(result, 'count')).toEqual([['1', '1']]);
  expect(await shownAtOutput(result, 'total')).toEqual([['5']]);
  expect(await shownAtOutput(result, 'pegs')).toEqual([["{'A': [1, 2]}"]]);
});

test('a parameter that is given a new list leaves its caller with the old one', async ({
  python,
}) => {
  const source = 'def f(items):\n    items = items + [2]\n    print()\nitems = [1]\nf(items)';
  expect(await shownAtOutput(await python(source, traced), 'items')).toEqual([['[1]', '[1, 2]']]);
});

test('watching a value does not keep it alive', async ({ python }) => {
  const source = [
    'class Disk:',
    '    def __del__(self): print("gone")',
    'def drop(disks):',
    '    disks.pop()',
    '    print("dropped")',
    'def main():',
    '    disk = Disk()',
    '    drop([Disk()])',
    '    disk = None',
    '    print("end")',
    'main()',
  ];
  for (const trace of [false, true])
    expect((await python(source, { trace })).stdout).toBe('gone\ndropped\ngone\nend\n');
});
