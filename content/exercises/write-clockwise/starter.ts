const pegs: Record<string, number[]> = { A: [], B: [], C: [] };

const height = (peg: string) => pegs[peg].length;
const topOf = (peg: string) => pegs[peg].at(-1) ?? Infinity;

function moveDisk(from: string, to: string) {
  pegs[to].push(pegs[from].pop()!);
  console.log(`${from} --> ${to}`);
}

function solve(n: number) {
  // Your code goes here.
}

const n = Number(prompt());
for (let disk = n; disk >= 1; disk--) pegs.A.push(disk);
solve(n);
