import { MAX_DISKS } from '../hanoi/arguments.ts';
import type { Variables } from './events.ts';

export type Lists = readonly (readonly number[])[];

/** The innermost lists of whole numbers in a value, however its language brackets them. */
export const listsIn = (value: string): number[][] =>
  [...value.matchAll(/[[{]([\d,\s]*)[\]}]/g)].map(
    ([, items]) => items!.match(/\d+/g)?.map(Number) ?? [],
  );

export const allLists = (variables: Variables): Lists =>
  variables.flatMap(([, value]) => listsIn(value));

/** The disks, if one of three lists counts down to 1 or 0 and the others are empty. */
export function startingTower(lists: Lists): number[] | undefined {
  const disks = lists.flat();
  const countsDown =
    disks.every((disk, index) => disk === disks[0]! - index) &&
    disks.at(-1)! <= 1 &&
    disks.length <= MAX_DISKS;
  const isAlone = lists.length === 3 && lists.some(({ length }) => length === disks.length);
  return countsDown && isAlone ? disks : undefined;
}

/** Which lists gave and took a disk, if one move is all that lies between two sightings. */
export function oneMove(before: Lists, after: Lists): [giver: number, taker: number] | undefined {
  const [giver, taker] = [-1, 1].map((growth) =>
    after.findIndex(({ length }, slot) => length === before[slot]!.length + growth),
  ) as [number, number];
  if (giver < 0 || taker < 0) return undefined;
  const moved = before
    .with(giver, before[giver]!.slice(0, -1))
    .with(taker, [...before[taker]!, before[giver]!.at(-1)!]);
  return moved.join(';') === after.join(';') ? [giver, taker] : undefined;
}
