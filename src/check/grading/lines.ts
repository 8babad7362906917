import { firstDifference } from './compare.ts';
import type { Judge } from './types.ts';

/** The lines that hold anything, without the spacing that online judges forgive too. */
export function* linesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/\S.*/g)) yield line.trimEnd().replace(/\s{2,}|\t/g, ' ');
}

/** The program prints these lines and nothing else. */
export function printsLines(expected: () => Iterable<string>): Judge {
  return ({ stdout }) => firstDifference('line', expected(), linesOf(stdout));
}
