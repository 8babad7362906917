import { range } from 'd3';

export const TIMED_DISKS = range(10, 21);

/** Milliseconds for the recursive and the clockwise solver, for each of `TIMED_DISKS` so far. */
export type Timings = readonly (readonly [recursive: number, clockwise: number])[];

export const writeTimings = (timings: Timings): string =>
  timings.map((pair) => pair.map((ms) => ms.toFixed(3)).join('-')).join('_');

export function readTimings(text: string): Timings {
  return text ? text.split('_').map((pair) => pair.split('-').map(Number) as [number, number]) : [];
}

export function areTimings(text: string): boolean {
  const timings = readTimings(text);
  const isPair = (pair: readonly number[]): boolean =>
    pair.length === 2 && pair.every((ms) => ms > 0 && ms < 1e7);
  return timings.length <= TIMED_DISKS.length && timings.every(isPair);
}
