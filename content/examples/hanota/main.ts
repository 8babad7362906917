type Peg = number[];

function move(n: number, from: Peg, spare: Peg, to: Peg) {
  if (n === 0) return;
  move(n - 1, from, to, spare);
  to.push(from.pop()!); // the only line that touches a disk
  move(n - 1, spare, from, to);
}

function hanota(A: Peg, B: Peg, C: Peg) {
  move(A.length, A, B, C);
}

for (const A of [
  [2, 1, 0],
  [1, 0],
]) {
  const C: Peg = [];
  hanota(A, [], C);
  console.log(`C = [${C.join(', ')}]`);
}
