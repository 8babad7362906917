import { MAX_DISKS } from '../hanoi/arguments.ts';
import { readsInput } from './diagnose/source.ts';

export const isDiskCount = (value: number | undefined): value is number =>
  Number.isInteger(value) && value! >= 0 && value! <= MAX_DISKS;

/** The number of disks that a program's input asks for, if it begins with one. */
export function disksInInput(stdin: string): number | undefined {
  const disks = Number(/^\s*(\d+)(?!\S)(?!\s+\d)/.exec(stdin.normalize('NFKC'))?.[1]);
  return isDiskCount(disks) ? disks : undefined;
}

/** The same, but only if the program reads its input at all. */
export const disksAskedOf = (program: { source: string; stdin: string }): number | undefined =>
  readsInput(program.source) ? disksInInput(program.stdin) : undefined;

/** The input with another number of disks, and the rest of it, such as peg names, kept. */
export const withDisks = (stdin: string, disks: number): string =>
  stdin.trimStart().replace(/\S*/, String(disks));
