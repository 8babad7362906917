import type { Position } from './types.ts';

/** Far past anything that could be played, and shallow enough for every engine's call stack. */
export const MAX_DISKS = 1000;

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  return Array.isArray(value) ? 'an array' : String(value);
}

export function assertWhole(name: string, value: unknown, min: number, max: number): void {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return;
  const Fault = typeof value === 'number' ? RangeError : TypeError;
  throw new Fault(`${name} must be a whole number from ${min} to ${max}, but got ${show(value)}`);
}

export function assertDisks(disks: number): void {
  assertWhole('disks', disks, 0, MAX_DISKS);
}

/** A plain number is taken only while it is exact; past 2⁵³ it may already have been rounded. */
export function toMoveNumber(k: bigint | number, min: bigint, max: bigint): bigint {
  const exact = Number.isSafeInteger(k) ? BigInt(k) : k;
  if (typeof exact === 'bigint' && exact >= min && exact <= max) return exact;
  throw new RangeError(`k must be a bigint from ${min} to ${max}, but got ${show(k)}`);
}

export function assertPosition(name: string, position: Position, pegs = 3): void {
  if (!Array.isArray(position)) {
    throw new TypeError(
      `${name} must be an array with the peg of each disk, but got ${show(position)}`,
    );
  }
  assertWhole(`${name}.length`, position.length, 0, MAX_DISKS);
  for (const [index, peg] of position.entries()) assertWhole(`${name}[${index}]`, peg, 0, pegs - 1);
}
