function clockwise(n: number) {
  // The pegs, in clockwise order.
  const names = n % 2 === 1 ? 'ACB' : 'ABC';
  const pegs: number[][] = [[], [], []];
  for (let disk = n; disk >= 1; disk--) pegs[0].push(disk);

  // An empty peg counts as larger than any disk.
  const top = (i: number) => pegs[i].at(-1) ?? Infinity;

  function move(i: number, j: number) {
    pegs[j].push(pegs[i].pop()!);
    console.log(`${names[i]} --> ${names[j]}`);
  }

  let here = 0; // the pointer
  while (n > 0) {
    const next = (here + 1) % 3;
    const other = (here + 2) % 3;
    move(here, next); // 1. disk 1 goes clockwise
    if (pegs[next].length === n) return; // 2. finished?
    // 3. the forced move
    if (top(here) < top(other)) move(here, other);
    else move(other, here);
    here = next; // 4. advance the pointer
  }
}

clockwise(3);
