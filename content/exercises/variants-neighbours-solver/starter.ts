function cross(n: number, from: string, middle: string, to: string) {
  // Your code goes here.
}

const n = Number(prompt());
cross(n, 'A', 'B', 'C');
