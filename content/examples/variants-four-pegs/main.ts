const best = [0]; // best[n] is the count for n disks on four pegs

for (let n = 1; n <= 10; n++) {
  best[n] = 2 ** n - 1; // park nothing
  for (let k = 1; k < n; k++) {
    const moves = 2 * best[k] + 2 ** (n - k) - 1; // park k disks
    best[n] = Math.min(best[n], moves);
  }
  console.log(`F(${n}) = ${best[n]}, up by ${best[n] - best[n - 1]}`);
}
