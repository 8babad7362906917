function printMove(
  n: number,
  k: bigint,
  from: string,
  spare: string,
  to: string,
) {
  // Your code goes here.
}

const [n, k] = prompt()!.trim().split(/\s+/);
printMove(Number(n), BigInt(k), 'A', 'B', 'C');
