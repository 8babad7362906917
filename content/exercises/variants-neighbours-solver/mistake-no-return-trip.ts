function cross(n: number, from: string, middle: string, to: string) {
  if (n === 0) return;
  cross(n - 1, from, middle, to);
  console.log(`${from} --> ${middle}`);
  console.log(`${middle} --> ${to}`);
  cross(n - 1, from, middle, to);
}

const n = Number(prompt());
cross(n, 'A', 'B', 'C');
