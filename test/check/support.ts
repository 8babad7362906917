import { attempts } from '../../src/check/index.ts';
import { solveRecursive } from '../../src/hanoi/index.ts';

export const pairsOf = (reading) =>
  Array.from(attempts(reading.moves), ({ from, to }) => [from, to]);

export const solution = (disks) => [...solveRecursive(disks)];
