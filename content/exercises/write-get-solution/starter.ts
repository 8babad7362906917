function getSolution(n: number): string[] {
  const moves: string[] = [];
  // Your code goes here.
  return moves;
}

const n = Number(prompt());
for (const move of getSolution(n)) console.log(move);
