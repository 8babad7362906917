function count(n: number): number {
  if (n === 0) return 0; // smallest case
  const before = count(n - 1); // smaller problem
  const after = count(n - 1); // smaller problem
  return before + 1 + after; // combine
}

console.log(count(3));
