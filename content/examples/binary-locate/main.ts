function locate(
  n: number,
  k: number,
  from: string,
  spare: string,
  to: string,
) {
  if (n === 0) return;
  const half = 2 ** (n - 1); // the move on which disk n goes
  if (k < half) {
    console.log(`disk ${n} is on ${from}`);
    locate(n - 1, k, from, to, spare); // still clearing the way
  } else {
    console.log(`disk ${n} is on ${to}`);
    locate(n - 1, k - half, spare, from, to); // piling back on top
  }
}

locate(4, 11, 'A', 'B', 'C');
