function getSolution(n: number): string[] {
  const moves: string[] = [];

  function hanoi(n: number, from: string, spare: string, to: string) {
    if (n === 0) return;
    hanoi(n - 1, from, to, spare);
    moves.push(`move from ${from} to ${to}`); // add at the end
    hanoi(n - 1, spare, from, to);
  }

  hanoi(n, 'left', 'mid', 'right');
  return moves;
}

const disks = Number(prompt());
for (const move of getSolution(disks)) console.log(move);
