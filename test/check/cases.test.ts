import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkText, diagnose, disksInInput } from '../../src/check/index.ts';
import listings from '../fixtures/cases/listings.json';
import programs from '../fixtures/cases/programs.json';
import { pairsOf } from './support.ts';

const read = (file) => readFileSync(`test/fixtures/cases/${file}`, 'utf8');

function expectReading(reading, expected) {
  expect(pairsOf(reading)).toEqual(expected.moves);
  expect(reading.disks).toBe(expected.disks);
  expect(reading.judgement.verdict).toBe(expected.verdict);
  expect(reading.judgement.firstBadMove).toBe(expected.firstBadMove);
  expect(reading.judgement.reason).toBe(expected.reason);
}

const PASTES = {
  'as it is': (text) => text,
  'with CRLF': (text) => text.replace(/\r?\n/g, '\r\n'),
  'with bare CR': (text) => text.replace(/\r?\n/g, '\r'),
  'with a byte-order mark': (text) => `\uFEFF${text}`,
  'in full-width characters': (text) =>
    text
      .replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0))
      .replaceAll(' ', '\u3000'),
  'with blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}\n`,
  'under a title': (text) => `Tower of Hanoi, homework 2 (2024-03-01)\n=====\n${text}`,
  'under a Chinese title': (text) => `汉诺塔…实验报告\n${text}`,
  'indented, with trailing spaces': (text) => text.replace(/^.+$/gm, '\t$&  '),
  'with no last line end': (text) => text.trimEnd(),
};

describe.each(Object.entries(PASTES))('a listing pasted %s', (_, paste) => {
  test.each(listings)('gets its recorded moves and verdict: $file', (listing) => {
    const report = checkText(paste(read(listing.file)));
    expect(report.verdict).toBe(listing.verdict);
    const expected = listing.readings ?? [listing];
    expect(report.readings).toHaveLength(expected.length);
    expected.forEach((one, index) => expectReading(report.readings[index], one));
    if (listing.namedDisks) expect([...report.readings[0].moves.disk]).toEqual(listing.namedDisks);
  });
});

const MISTAKES = {
  'base case lacks return': 'base-case-does-not-return',
  'push() reverses the move list': 'printed-in-reverse',
  'chars added as numbers': 'characters-added',
  'Python 2 print statement': 'python-2-print',
  'pop(0) takes the bottom disk': 'bottom-disk-taken',
  'list rebound instead of mutated': 'list-rebound',
  'base case n == 1 misses n = 0': 'base-case-misses-zero',
  'no base case': 'base-case-never-reached',
  'direction ignores parity of n': 'parity-ignored',
  'pow() count printed in scientific notation': 'count-not-exact',
  'pegs passed by value, loop never ends': 'loop-never-ends',
  'n-- passes the old value': 'base-case-never-reached',
};

describe.each(programs)('the recorded output of $file', (program) => {
  const hint = disksInInput(program.stdin);

  test('gets its verdict and first bad move', () => {
    const { verdict, readings } = checkText(program.stdout, { hint });
    expect(verdict).toBe(program.verdict);
    expect(readings[0]?.moves.from.length ?? 0).toBe(program.moveCount);
    expect(readings[0]?.judgement.firstBadMove).toBe(program.firstBadMove);
    expect(readings[0]?.judgement.reason).toBe(program.reason);
    expect(checkText(program.stdout, { hint, ignoreDiskNumbers: true }).verdict).toBe(
      (program.ignoringDiskNumbers ?? program).verdict,
    );
  });

  test('is diagnosed with its own fault, or not at all', () => {
    const run = { ...program, source: read(program.file), disks: hint };
    expect(diagnose(checkText(program.stdout, { hint }), run)?.mistake).toBe(
      MISTAKES[program.fault],
    );
  });
});
