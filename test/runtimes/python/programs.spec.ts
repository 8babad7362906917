import { begin } from '../live.ts';
import { expect, test } from './python.ts';

// Each is [what it shows, program, standard output], with "3\n汉 4\n" as standard input.
const PROGRAMS = [
  ['a prompt goes to standard output', 'print(input("n? "), input())', 'n? 3 汉 4\n'],
  ['sys.stdin can be iterated', 'import sys; print(list(sys.stdin))', "['3\\n', '汉 4\\n']\n"],
  ['sys.stdin has bytes', 'import sys; print(len(sys.stdin.buffer.read()))', '8\n'],
  ['open(0) reads the input', 'print(*open(0).read().split())', '3 汉 4\n'],
  ['/dev/stdin reads the input', 'print(next(open("/dev/stdin")), end="")', '3\n'],
  ['the input has a size', 'import os; print(len(os.read(0, os.fstat(0).st_size)))', '8\n'],
  ['a file left open is flushed', 'out = open(1, "w"); out.write("late")', 'late'],
  [
    'standard output can be rewrapped',
    'import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8"); print("塔")',
    '塔\n',
  ],
  [
    'a character can be written a byte at a time',
    ['import sys', 'for byte in "塔".encode(): sys.stdout.buffer.write(bytes([byte]))'],
    '塔',
  ],
  ['the program is __main__', 'if __name__ == "__main__": print("main")', 'main\n'],
  ['sys.exit ends it well', 'import sys; print(1); sys.exit(0); print(2)', '1\n'],
  ['exit() ends it well', 'print(1); exit(); print(2)', '1\n'],
  ['atexit hooks run', 'import atexit; atexit.register(print, "bye")', 'bye\n'],
  [
    'dataclasses, pickle and decimal work',
    [
      'import dataclasses, decimal, pickle',
      '@dataclasses.dataclass',
      'class Disk: size: decimal.Decimal',
      'print(pickle.loads(pickle.dumps(Disk(decimal.Decimal(1) / 4))))',
    ],
    "Disk(size=Decimal('0.25'))\n",
  ],
  [
    'asyncio.run waits for its tasks',
    [
      'import asyncio',
      'async def say(n): await asyncio.sleep(n / 20); print(n)',
      'async def main(): await asyncio.gather(say(0), say(1))',
      'asyncio.run(main())',
    ],
    '0\n1\n',
  ],
  [
    'memoised recursion goes as deep as its limit allows',
    [
      'import functools, sys',
      'sys.setrecursionlimit(10**6)',
      '@functools.cache',
      'def count(n): return n and count(n - 1) + 1',
      'print(count(5000))',
    ],
    '5000\n',
  ],
];

for (const [title, lines, stdout] of PROGRAMS) {
  test(`${title}, traced or not`, async ({ python }) => {
    for (const trace of [false, true]) {
      const result = await python(lines, { stdin: '3\n汉 4\n', trace });
      expect(result, result.message).toMatchObject({ outcome: 'ok', stdout, stderr: '' });
    }
  });
}

test('standard error is kept apart', async ({ python }) => {
  const result = await python('import sys; print(1); print(2, file=sys.stderr)');
  expect(result).toMatchObject({ stdout: '1\n', stderr: '2\n', noInput: false });
});

test('a run leaves nothing for the next', async ({ python }) => {
  await python([
    'import builtins, decimal, math, sys',
    'left = open("left.txt", "w")',
    'decimal.getcontext().prec = 2',
    'builtins.print = math.pi = None',
    'sys.setrecursionlimit(77)',
    'sys.stdout.close()',
  ]);
  const { stdout } = await python([
    'import decimal, math, os, sys',
    'print("left" in globals(), os.listdir(), decimal.getcontext().prec)',
    'print(round(math.pi), sys.getrecursionlimit())',
  ]);
  expect(stdout).toBe('False [] 28\n3 1000\n');
});

test('an unfinished line after a flood is kept when the program hangs', async ({ harness }) => {
  const source = 'for _ in range(30_000): print("x")\nprint("last", end="")\nwhile True: pass';
  const running = await begin(harness, { language: 'python', source });
  await running.until(({ printed }) => printed >= 60_004);
  await running.stop();
  expect((await running.result()).stdout).toBe(`${'x\n'.repeat(30_000)}last`);
});
