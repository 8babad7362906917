function printMove(
  n: number,
  k: bigint,
  from: string,
  spare: string,
  to: string,
) {
  const middle = 1n << BigInt(n - 1);
  if (k < middle) printMove(n - 1, k, from, to, spare);
  else if (k > middle) printMove(n - 1, k - middle, from, spare, to);
  else console.log(`${n} ${from} --> ${to}`);
}

const [n, k] = prompt()!.trim().split(/\s+/);
printMove(Number(n), BigInt(k), 'A', 'B', 'C');
