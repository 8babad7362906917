function hanota(A: number[], B: number[], C: number[]): void {
  // Your code goes here.
}

const pegs = [[2, 1, 0], [], []];
hanota(pegs[0], pegs[1], pegs[2]);
console.log(pegs);
