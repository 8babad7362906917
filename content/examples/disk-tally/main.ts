const tally = new Map<number, number>();

// solveRecursive was imported by the cell above.
for (const { disk } of solveRecursive(6)) {
  tally.set(disk, (tally.get(disk) ?? 0) + 1);
}

({ moves: [...tally] });
