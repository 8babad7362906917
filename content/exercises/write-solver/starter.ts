function hanoi(n: number, from: string, spare: string, to: string) {
  // Your code goes here.
}

const n = Number(prompt());
hanoi(n, 'A', 'B', 'C');
