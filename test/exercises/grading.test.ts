import { expect, test } from 'vitest';
import { programToCheck } from '../../src/check/grading/driver.ts';
import { grade, likelyMistake } from '../../src/check/grading/grade.ts';
import {
  arrow,
  movesDisks,
  printsLines,
  printsMoves,
  withoutRecursion,
} from '../../src/check/grading/index.ts';
import { solveRecursive } from '../../src/hanoi/index.ts';

const ran = (stdout, events = []) => ({ outcome: 'ok', stdout, trace: { events } });
const moves = [...solveRecursive(3)];
const threeDisks = printsMoves(3, () => moves);
const sentence = ({ disk, from, to }) => `Move disk ${disk} from ${'ABC'[from]} to ${'ABC'[to]}`;

test('exact lines forgive spacing and nothing else', async () => {
  const judge = printsLines(() => ['3', '1 2']);
  expect(await judge(ran('3 \r\n\r\n 1  2'))).toBeUndefined();
  expect(await judge(ran('3\n12'))).toEqual({
    reason: 'wrong-line',
    at: 2,
    before: ['3'],
    expected: '1 2',
    got: '12',
  });
  expect(await judge(ran('3'))).toMatchObject({ reason: 'too-few-lines', at: 2 });
  expect(await judge(ran('3\n1 2\nbye'))).toMatchObject({ reason: 'too-many-lines', got: 'bye' });
});

test('right moves pass in any wording, among prompts and totals', async () => {
  const text = `How many disks?\n${moves.map(sentence).join('\n')}\nThat took 7 moves.`;
  expect(await threeDisks(ran(text))).toBeUndefined();
  expect(await printsMoves(0, () => [])(ran('How many disks?'))).toBeUndefined();
});

test('wrong moves fail in any wording', async () => {
  const mirrored = moves.map((move) => ({
    ...move,
    from: (3 - move.from) % 3,
    to: (3 - move.to) % 3,
  }));
  for (const wording of [arrow, sentence]) {
    for (const wrong of [moves.toReversed(), mirrored, moves.slice(0, -1), [...moves, ...moves]])
      expect(await threeDisks(ran(wrong.map(wording).join('\n')))).toBeDefined();
  }
  expect(await threeDisks(ran('hello'))).toMatchObject({ reason: 'no-moves' });
  const misnamed = moves.with(3, { ...moves[3], disk: 2 }).map(sentence);
  expect(await threeDisks(ran(misnamed.join('\n')))).toMatchObject({ reason: 'wrong-disk', at: 4 });
});

test('a watched move is one disk leaving and the same disk arriving, in either order', async () => {
  const judge = movesDisks(() => solveRecursive(1));
  expect(await judge(ran('@ A - 0\nmine\n@ C + 0'))).toBeUndefined();
  expect(await judge(ran('@ C + 0\n@ A - 0'))).toBeUndefined();
  expect(await judge(ran('@ A - 0\n@ C + 1'))).toMatchObject({ reason: 'not-a-move' });
  expect(await judge(ran('@ C + 0'))).toMatchObject({ reason: 'not-a-move' });
  expect(await judge(ran('A --> C'))).toMatchObject({ reason: 'pegs-untouched' });
});

test('recursion is a call inside a call of the same function, however indirect', async () => {
  const judge = withoutRecursion(printsLines(() => []));
  const [f, g, exit] = [
    ['call', 1, 'f', []],
    ['call', 5, 'g', []],
    ['return', 1, null, null],
  ];
  expect(await judge(ran('', [f, g, exit, g, exit, exit, f]))).toBeUndefined();
  expect(await judge(ran('', [f, g, f]))).toEqual({ reason: 'recursion', got: 'f' });
});

test('grading ends at the first failure, and a stopped run is not one', async () => {
  const cases = ['1', '2', '3'].map((input) => ({ input, judge: printsLines(() => ['1']) }));
  const inputs = [];
  const failed = await grade(cases, async ({ input }) => (inputs.push(input), ran(input)));
  expect(inputs).toEqual(['1', '2']);
  expect(likelyMistake([{ when: { input: '1' } }, { when: { got: '2' } }], failed)).toEqual({
    when: { got: '2' },
  });
  const ending = (outcome) => grade(cases, async () => ({ outcome, stdout: '1' }));
  expect(await ending('stopped')).toEqual({ result: 'stopped', passed: 0 });
  expect(await ending('timeout')).toMatchObject({ failure: { reason: 'did-not-finish' } });
});

test('a long case forgives running out of time, and nothing else', async () => {
  const cases = [{ input: '', judge: printsLines(() => ['3', '1 2']), mayRunOutOfTime: true }];
  const reason = async (outcome, stdout) => {
    const graded = await grade(cases, async () => ({ outcome, stdout }));
    return graded.failure?.reason ?? graded.result;
  };
  for (const stdout of ['', '3\n', '3\n1', '3\n1 2\n'])
    expect(await reason('timeout', stdout)).toBe('passed');
  expect(await reason('timeout', '3\n1 3\n')).toBe('wrong-line');
  expect(await reason('timeout', '3\n1 2\n1 2\n')).toBe('too-many-lines');
  expect(await reason('ok', '3\n')).toBe('too-few-lines');
  expect(await reason('runtime-error', '3\n')).toBe('did-not-finish');
});

test('a pass names the case that ran out of time, if one did', async () => {
  const judge = printsLines(() => ['1']);
  const cases = ['2', '20'].map((input) => ({ input, judge, mayRunOutOfTime: true }));
  const cutShortBy = async (slow) => {
    const run = async ({ input }) => ({
      outcome: input === slow ? 'timeout' : 'ok',
      stdout: '1\n',
    });
    return (await grade(cases, run)).cutShort;
  };
  expect(await cutShortBy('20')).toBe('20');
  expect(await cutShortBy('none')).toBeUndefined();
});

test('a driver takes the code as it is, apart from its main', () => {
  expect(programToCheck('int main() { "$&"; }', { cases: [] }, 'a\n// YOUR CODE\nb')).toBe(
    'a\nint readers_main() { "$&"; }\nb',
  );
});
