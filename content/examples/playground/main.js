function hanoi(n, from, spare, to) {
  if (n === 0) return;
  hanoi(n - 1, from, to, spare);
  console.log(`${from} --> ${to}`);
  hanoi(n - 1, spare, from, to);
}

// The number of disks comes from the Input box.
hanoi(Number(prompt()), 'A', 'B', 'C');
