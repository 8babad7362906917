// How many calls does the solver make, this one included?
function calls(n: number, base: number): number {
  if (n === base) return 1;
  return 1 + calls(n - 1, base) + calls(n - 1, base);
}

console.log('stopping at 0:', calls(10, 0));
console.log('stopping at 1:', calls(10, 1));
