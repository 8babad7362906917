function hanoi(n: number, from: string, spare: string, to: string) {
  if (n === 1) {
    console.log(`${from} --> ${to}`);
    return;
  }
  hanoi(n - 1, from, to, spare);
  console.log(`${from} --> ${to}`);
  hanoi(n - 1, spare, from, to);
}

const n = Number(prompt());
hanoi(n, 'A', 'B', 'C');
