function dive(n: number) {
  if (n === 0) return;
  console.log('down', n);
  dive(n - 1);
  console.log('up', n);
}

dive(3);
