import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText, diagnose } from '../../src/check/index.ts';
import { checkMoves } from '../../src/hanoi/index.ts';
import { pairsOf, solution } from './support.ts';

const oneOf = (...choices) => fc.constantFrom(...choices);

/** A format put together from parts, most of which no sample has. */
const formats = fc.record({
  names: oneOf('A B C', 'x y z', '1 2 3', '0 1 2', 'left middle right', 'SRC TMP DST', '甲 乙 丙'),
  peg: oneOf('$', '$', 'peg $', '[$]', "'$'", '$柱', 'Tower-$'),
  journey: oneOf(
    'F -> T',
    'F==>T',
    'from F to T',
    'to T from F',
    'T <- F',
    '从F移到T',
    'F → T',
    'F over to T',
  ),
  disk: oneOf('M', 'M', 'disk D: M', 'Move disc #D M', 'M (ring D)', 'D号盘 M'),
  firstDisk: oneOf(0, 1),
  step: oneOf('', '', 'K. ', 'Step K: ', '[K] ', '第K步：'),
  ending: oneOf('', '', '.', ' ok'),
  between: oneOf('\n', '\n', '\r\n', '\n\n', '; ', '\n-----\n'),
  head: oneOf('', 'Tower of Hanoi\n', 'How many? ', '$ ./a.out\n', '请输入：'),
  tail: oneOf('', '\n', '\nDone.\n', '\nTotal moves: N\n', '\nProcess finished with exit code 0'),
});

function print(moves, format) {
  const peg = (index) => format.peg.replace('$', format.names.split(' ')[index]);
  const body = moves.map(({ disk, from, to }, index) => {
    const journey = format.journey.replace(/[FT]/g, (end) => peg(end === 'F' ? from : to));
    const move = format.disk.replace(/D|M(?!o)/g, (part) =>
      part === 'M' ? journey : disk - 1 + format.firstDisk,
    );
    return format.step.replace('K', index + 1) + move + format.ending;
  });
  return format.head + body.join(format.between) + format.tail.replace('N', moves.length);
}

const CORRUPTIONS = [
  (moves, at) => moves.toSpliced(at, 1),
  (moves, at) => moves.toSpliced(at, 0, moves[at]),
  (moves, at) => moves.with(at, { ...moves[at], from: moves[at].to, to: moves[at].from }),
  (moves, at) => moves.with(at, { ...moves[at], to: 3 - moves[at].from - moves[at].to }),
  (moves, at) => moves.slice(0, Math.max(at, 3)),
  (moves) => moves.toReversed(),
  (moves) => moves.map((move) => ({ ...move, from: (3 - move.from) % 3, to: (3 - move.to) % 3 })),
];

test('a right solution in any format is optimal, and gets no diagnosis', () => {
  fc.assert(
    fc.property(formats, fc.integer({ min: 2, max: 5 }), (format, disks) => {
      const text = print(solution(disks), format);
      const report = checkText(text);
      expect(report.verdict, text).toBe('optimal');
      expect(report.readings[0].disks).toBe(disks);
      expect(diagnose(report)).toBeUndefined();
    }),
  );
});

test('a corrupted solution in any format gets the verdict of its moves', () => {
  const sizes = fc.integer({ min: 3, max: 5 });
  fc.assert(
    fc.property(formats, sizes, oneOf(...CORRUPTIONS), fc.nat(), (format, disks, corrupt, at) => {
      const moves = corrupt(solution(disks), at % (2 ** disks - 1));
      const text = print(moves, format);
      const named = format.disk === 'M' ? moves.map(({ from, to }) => ({ from, to })) : moves;
      const { readings } = checkText(text, { disks });
      expect(readings, text).toHaveLength(1);
      expect(pairsOf(readings[0]), text).toEqual(moves.map(({ from, to }) => [from, to]));
      expect(readings[0].judgement, text).toEqual(checkMoves(disks, named));
    }),
  );
});

test('arbitrary text never throws', () => {
  const scraps = oneOf(
    ...'A B C 0 1 2 3 from to disk -> <- [ ] ( ) , : | \\ * 从 到 盘 İ 😀 \ud800'.split(' '),
    ' ',
    '\n',
    '9'.repeat(400),
  );
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: scraps, size: 'medium' }),
  );
  fc.assert(
    fc.property(
      texts,
      fc.option(fc.integer({ min: -2, max: 2000 }), { nil: undefined }),
      (text, hint) => {
        const report = checkText(text, { hint });
        diagnose(report, { stdout: text, source: text, outcome: 'ok', language: 'java' });
        expect(report.readings.length === 0).toBe(report.verdict === 'none');
      },
    ),
  );
});

// Each of these would take hours if some step were quadratic.
test.each([' ', '\n', ' \n', '-', '1', '1,', '1 ', 'A', 'A ', '[', '[1]', '从', 'A -> ', '| '])(
  'a million copies of %j, alone or between moves, do not hang',
  (scrap) => {
    const flood = scrap.repeat(1_000_000);
    expect(checkText(flood).readings.length).toBeLessThan(2);
    const moves = solution(11).map(({ from, to }) => `from ${'XYZ'[from]} to ${'XYZ'[to]}\n`);
    expect(checkText(moves.toSpliced(1500, 0, `${flood}\n`).join('')).verdict).toBe('optimal');
  },
);
