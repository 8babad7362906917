function collect(
  n: number,
  from: string,
  spare: string,
  to: string,
  moves: string[],
) {
  if (n === 0) return;
  collect(n - 1, from, to, spare, moves);
  moves.push(`move from ${from} to ${to}`);
  collect(n - 1, spare, from, to, moves);
}

function getSolution(n: number): string[] {
  const moves: string[] = [];
  collect(n, 'left', 'right', 'mid', moves);
  return moves;
}

const n = Number(prompt());
for (const move of getSolution(n)) console.log(move);
