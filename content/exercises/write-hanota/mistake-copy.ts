function hanota(A: number[], B: number[], C: number[]): void {
  C.push(...A);
  A.length = 0;
}

const pegs = [[2, 1, 0], [], []];
hanota(pegs[0], pegs[1], pegs[2]);
console.log(pegs);
