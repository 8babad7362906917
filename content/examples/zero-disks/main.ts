function fragile(n: number, from: string, spare: string, to: string) {
  if (n === 1) {
    console.log(`${from} --> ${to}`);
    return;
  }
  fragile(n - 1, from, to, spare);
  console.log(`${from} --> ${to}`);
  fragile(n - 1, spare, from, to);
}

fragile(0, 'A', 'B', 'C');
