function hanoi(n: number, from: string, spare: string, to: string) {
  if (n === 0) return; // nothing to move
  hanoi(n - 1, from, to, spare); // 1. clear the way
  console.log(`${from} --> ${to}`); // 2. move the largest
  hanoi(n - 1, spare, from, to); // 3. pile back on top
}

hanoi(3, 'A', 'B', 'C');
