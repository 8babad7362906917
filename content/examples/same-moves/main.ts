import { solveClockwise, solveRecursive } from 'hanoi-notebook';

[1, 2, 3, 4, 9, 14].map((disks) => {
  const recursive = [...solveRecursive(disks)];
  const circling = [...solveClockwise(disks)];
  const same = JSON.stringify(recursive) === JSON.stringify(circling);
  return { disks, moves: circling.length, same };
});
